title: slurmd cannot start slurmstepd
match:
  - Unable to find slurmstepd file at
  - slurmstepd not a file at
  - exec of slurmstepd failed
  - Can not read return code from slurmstepd
  - slurmstepd failed to send return code
cause: slurmd runs slurmstepd from the prefix it was built for. The file is missing or crashes, or Slurm was upgraded under a running slurmd.
steps:
  - by: admin
    do: Compare the running daemon with the installed one, and look for a crash.
    run: scontrol show slurmd | grep Version; slurmd -V; dmesg -T | grep slurmstepd
changes:
  - by: admin
    do: Install the whole slurmd package at its configured prefix and restart it.
    apply: systemctl restart slurmd
    basis: suggested
sources:
  - https://github.com/SchedMD/slurm/blob/master/src/slurmd/slurmd/slurmd.c
  - https://github.com/SchedMD/slurm/blob/master/src/slurmd/slurmd/req.c
examples:
  - "slurmd: fatal: Unable to find slurmstepd file at /usr/local/sbin/slurmstepd"
