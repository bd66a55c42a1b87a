title: PySlurm does not match the installed Slurm
match:
  - pyslurm/pyslurm.c:{line} error
  - "pyslurm.c:{line}: error"
symptoms:
  - pyslurm fails to build or import after the slurm upgrade
  - pyslurm crashes or returns garbage with the new slurm release
cause: PySlurm compiles against Slurm's headers, which change in every major release, so its first two version numbers must equal Slurm's.
steps:
  - do: Find the Slurm release.
    run: sinfo --version
changes:
  - by: user
    do: Build the PySlurm branch or tag for that release, with the matching `slurm-devel` headers, and again after each upgrade.
    basis: suggested
sources:
  - https://github.com/PySlurm/pyslurm/issues/176
  - https://github.com/PySlurm/pyslurm/issues/276
examples:
  - "pyslurm/pyslurm.c:51234:20: error: invalid application of 'sizeof' to incomplete type 'enum node_use_type'"
