title: The Intel compiler or MKL libraries are not loaded in the job
match:
  - "libimf.so: cannot open shared object file"
  - "libiomp5.so: cannot open shared object file"
  - "libsvml.so: cannot open shared object file"
  - "libifcore.so.5: cannot open shared object file"
  - "libifport.so.5: cannot open shared object file"
  - "libintlc.so.5: cannot open shared object file"
  - "libmkl_{name}: cannot open shared object file"
cause: The program, or the MPI that starts it, was built with Intel's tools, whose libraries lie outside the system path. Shells started over ssh on other nodes do not inherit `LD_LIBRARY_PATH`.
steps:
  - do: Run this on a compute node, also through `ssh NODE`. For MKL, check that the number after `.so` exists in the loaded release.
    run: ldd {program}
changes:
  - by: user
    do: Add the `module load` of the Intel release that you built with, or source its script. If `orted` fails, it must go in `~/.bashrc`.
    file: job script
    add: source /opt/intel/oneapi/setvars.sh
    basis: suggested
  - by: user
    do: Or rebuild with `-static-intel`, or with `-Wl,-rpath,DIR` for Intel's library directory.
    basis: suggested
sources: https://github.com/bminor/glibc/blob/master/elf/dl-load.c
examples: "./cfd: error while loading shared libraries: libiomp5.so: cannot open shared object file: No such file or directory"
