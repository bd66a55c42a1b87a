title: A program cannot find Slurm's shared library
match:
  - "error while loading shared libraries: libslurmfull.so: cannot open shared object file"
  - "error while loading shared libraries: libslurm.so.{version}: cannot open shared object file"
  - "libslurmfull.so: cannot open shared object file"
  - "libslurm.so.{version}: cannot open shared object file"
  - "libslurm.so: cannot open shared object file"
  - "libslurm_pmi.so: cannot open shared object file"
  - Unable to dlopen libslurm
  - "libslurmdb.so.{version}: cannot open shared object file"
  - "Requires: libslurm.so.{version}"
  - "Requires: libslurmdb.so.{version}"
  - "nothing provides libslurm.so"
cause: libslurm's version number changes with every major release, so programs linked to it break after an upgrade. `libslurmfull.so` lives in the plugin directory, which a container or a moved installation may lack.
steps:
  - do: See what is installed.
    run: ldconfig -p | grep slurm; find /usr /opt -name 'libslurm*' 2>/dev/null
changes:
  - by: user
    when: the number differs
    do: Rebuild the program, MPI library or binding against the current Slurm. Do not link the old name to the new library.
    basis: suggested
  - by: user
    when: the file exists
    do: Add its directory to `LD_LIBRARY_PATH`, binding it into the container if there is one.
    basis: suggested
  - by: user
    when: "Slurm's commands are bound into a container"
    do: "Bind the library and plugin directory, /etc/slurm, libmunge and /run/munge too, or submit from outside the container."
    basis: suggested
sources:
  - https://github.com/NVIDIA/deepops/pull/1021
  - https://github.com/natefoo/slurm-drmaa/issues/28
  - https://github.com/natefoo/slurm-drmaa/issues/24
examples:
  - "sinfo: error while loading shared libraries: libslurmfull.so: cannot open shared object file: No such file or directory"
