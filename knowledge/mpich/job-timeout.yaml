title: mpiexec's own time limit ended the job
match:
  - phrase: APPLICATION TIMED OUT
    with_any: [mpiexec@, HYD_pmci_wait_for_completion, "TIMEOUT ="]
  - "I_MPI_JOB_TIMEOUT = {seconds} second(s)"
cause: "`MPIEXEC_TIMEOUT` or `I_MPI_JOB_TIMEOUT` is set, often by a test harness, and the program was slow or deadlocked."
steps:
  - do: See the limit.
    run: env | grep -E 'MPIEXEC_TIMEOUT|I_MPI_JOB_TIMEOUT'
changes:
  - by: user
    do: Raise or unset it. If the run should be short, look for a deadlock or for more ranks than cores.
    apply: unset MPIEXEC_TIMEOUT I_MPI_JOB_TIMEOUT
    basis: reproduced
    tested_on: MPICH 4.0 and MVAPICH 4.1
sources: https://github.com/pmodels/mpich/blob/main/src/pm/hydra/mpiexec/pmiserv_pmci.c
examples: "[mpiexec@cn04] APPLICATION TIMED OUT, TIMEOUT = 180s"
