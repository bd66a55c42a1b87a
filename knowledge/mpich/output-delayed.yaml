title: An MPICH program's output appears only when it ends
symptoms:
  - printf output does not show up until the MPICH program exits
  - no output from ranks under mpiexec while the job is running
cause: Under mpiexec, standard output is a pipe and not a terminal, so the language runtime buffers it.
changes:
  - by: user
    do: Flush after writing, or run unbuffered with `stdbuf -oL`, `python -u` or `GFORTRAN_UNBUFFERED_PRECONNECTED=y`.
    basis: suggested
sources: https://github.com/pmodels/mpich/blob/main/doc/wiki/faq/Frequently_Asked_Questions.md
