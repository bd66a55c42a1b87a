title: Slurm was built for front-end mode, which this cluster does not use
match:
  - Frontend not configured correctly in slurm.conf
  - No FrontendName information available
  - FrontendName information configured
  - "No front end nodes defined"
  - "No front end nodes configured"
cause: A build with `--enable-front-end`, or Debian's `slurm-wlm-emulator` package, expects one slurmd to stand in for all nodes. Ordinary clusters need an ordinary build.
changes:
  - by: admin
    do: Install the normal packages, or rebuild without `--enable-front-end`, on every host, and remove any `FrontendName` line from slurm.conf.
    basis: suggested
sources:
  - https://github.com/SchedMD/slurm/blob/slurm-24-05-1-1/src/common/read_config.c
examples:
  - "slurmctld: fatal: Frontend not configured correctly in slurm.conf. See FrontEndName in slurm.conf man page."
