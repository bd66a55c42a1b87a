title: One rank ended and the MPD launcher killed the rest
role: consequence
match:
  - caused collective abort of all ranks
  - "exit status of rank {rank}: killed by signal 9"
cause: These lines are the clean-up after a rank failed. Signal 9 is usually sent by the launcher itself, or by the kernel when memory runs out.
steps:
  - do: Read the lines before the first abort. If there are none, look for an out-of-memory kill on that rank's node.
    run: dmesg -T | grep -i 'killed process'
sources: https://github.com/pmodels/mpich/tree/v1.4.1/src/pm/mpd
examples: "rank 3 in job 1 cn01_40112 caused collective abort of all ranks"
