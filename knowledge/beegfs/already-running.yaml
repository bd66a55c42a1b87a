title: Another BeeGFS service holds the storage directory
match:
  - Unable to lock working directory. Check if the directory is already in use
  - "Invalid storage directory: locking failed"
  - phrase: "Unable to create/lock PID file"
    with_any: [beegfs]
cause: Each service locks its directory. A copy is still running, or two services' files name the same directory.
steps:
  - by: admin
    do: Look for the other copy and for a repeated path.
    run: pgrep -a beegfs; grep -rE '^store.*Directory' /etc/beegfs
changes:
  - by: admin
    do: Keep one service for each directory. Do not delete the lock file while one runs.
    basis: suggested
sources: https://github.com/ThinkParQ/beegfs/blob/master/common/source/common/toolkit/StorageTk.cpp
examples: "Unable to lock working directory. Check if the directory is already in use: /data/st1"
