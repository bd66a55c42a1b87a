title: A build cannot find Slurm's headers or library
match:
  - "slurm/slurm.h: No such file or directory"
  - "slurm/spank.h: No such file or directory"
  - "slurm/slurm_errno.h: No such file or directory"
  - SLURM libraries/headers not found
  - slurm is not in specified location
  - cannot find -lslurm
  - cannot find -lslurmdb
  - "slurm-devel >= {version} is needed by"
cause: The Slurm development package is missing or in another prefix. `libslurmdb` was merged into libslurm in 19.05, so older software asks for it in vain.
steps:
  - do: Find the headers.
    run: find /usr /opt -path '*/slurm/slurm.h' 2>/dev/null
changes:
  - by: user
    do: Give the build that prefix, usually with `--with-slurm=`. For `-lslurmdb`, use a newer release of the software.
    basis: suggested
  - by: admin
    do: Install `slurm-devel` or `libslurm-dev` of the cluster's version.
    basis: suggested
sources:
  - https://github.com/spack/spack/pull/25424
  - https://github.com/natefoo/slurm-drmaa/issues/28
examples:
  - "plugin.c:4:10: fatal error: slurm/spank.h: No such file or directory"
