title: The Slurm daemon is not installed or not on the PATH
match:
  - "slurmd: command not found"
  - "slurmctld: command not found"
  - "slurmdbd: command not found"
  - "slurmrestd: command not found"
cause: The daemons come in separate packages and live in an sbin directory, which a user's or sudo's PATH may lack.
steps:
  - do: Look for them, also under the prefix of a build from source.
    run: ls /usr/sbin/slurm* /usr/local/sbin/slurm*
changes:
  - by: admin
    do: Use the full path, or install the daemon's package (`slurm-slurmd` and so on; on Debian, `slurmd`).
    basis: suggested
sources: https://github.com/SchedMD/slurm/blob/master/slurm.spec
examples: "sudo: slurmd: command not found"
