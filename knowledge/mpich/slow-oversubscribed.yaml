title: MPICH crawls when ranks outnumber cores
symptoms:
  - MPICH program gets much slower when I use more processes than cores
  - MPICH tests take minutes instead of seconds in a small VM or CI container
  - MPICH busy polling makes oversubscribed runs take forever
  - MPICH ch4 is far slower than Open MPI on two CI cores
  - test suite with MPICH takes an hour on a 2-core GitHub Actions runner
  - MPICH unit tests take far longer on CI runners with two vCPUs
cause: Waiting ranks poll at full speed, so they starve the working ones when they share a core.
steps:
  - do: Compare ranks times threads with the cores that you really have.
    run: nproc; echo $OMP_NUM_THREADS
changes:
  - by: user
    do: Start no more ranks than cores. For tests that must oversubscribe, build MPICH with `--with-device=ch3:sock`.
    basis: upstream
sources: https://github.com/pmodels/mpich/blob/main/doc/wiki/faq/Frequently_Asked_Questions.md
