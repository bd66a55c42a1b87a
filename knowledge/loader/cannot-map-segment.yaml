title: The loader could not map a library into memory
match:
  - "failed to map segment from shared object"
  - "error while loading shared libraries: {library}: failed to map segment from shared object"
  - "cannot map zero-fill pages"
cause: Either the job's virtual memory limit is too small to load the libraries, or they lie on a file system mounted `noexec`, as `/tmp` often is.
steps:
  - do: In the job, a number here is a limit in kB; large frameworks need several GB just to load.
    run: ulimit -v
  - do: Look for `noexec` among the mount options.
    run: findmnt -T {library}
changes:
  - by: user
    when: there is a limit
    do: Ask for more memory (`h_vmem` in Grid Engine, `vmem` in PBS, `--mem` in Slurm), and do not run on the login node.
    basis: suggested
  - by: user
    when: the mount is noexec
    do: Install elsewhere, and set `TMPDIR` to a scratch directory for programs that unpack themselves.
    basis: suggested
sources: https://github.com/bminor/glibc/blob/master/elf/dl-load.h
examples: "ImportError: libtorch_cpu.so: failed to map segment from shared object"
