title: PSM could not set up shared memory between ranks
match:
  - PSM could not set up shared memory segment
  - opening remote shared memory object in shm_open
  - Error creating shared memory object in shm_open
  - Fatal error in connecting to shm segment
  - "Error setting size of shared memory object to"
  - "Error mmapping shared memory"
  - "Error mmapping remote shared memory"
cause: A rank's file in /dev/shm is missing or cannot be made. /dev/shm is full, ranks are in separate containers, or something (an epilog, or systemd at logout) removed it.
steps:
  - do: On the node, look for space and for leftover files.
    run: df -h /dev/shm; ls -l /dev/shm
changes:
  - by: admin
    do: Keep epilogs from deleting running jobs' files, and stop logind from doing so.
    file: /etc/systemd/logind.conf
    set: RemoveIPC=no
    basis: suggested
sources:
  - https://github.com/cornelisnetworks/opa-psm2/blob/master/ptl_am/am_reqrep_shmem.c
  - https://github.com/cornelisnetworks/opa-psm2/issues/42
examples: "cn04.4410 Error opening remote shared memory object in shm_open: No such file or directory (err=9)"
