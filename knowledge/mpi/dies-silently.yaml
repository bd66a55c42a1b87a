title: An MPI job ends early with no error message
symptoms:
  - MPI job just stops partway through with no error message
  - mpirun exits silently and the output ends abruptly
  - parallel simulation dies without any message on larger cases
  - MPI program crashes with more ranks and nothing in the log
  - mpiexec returns immediately without printing anything
  - MPI run gets killed randomly after a few hours, no explanation
  - model run on many ranks quits after initialisation, no traceback and empty stderr
  - MPI executable terminates early but the exit code is 0
  - wrf.exe stops after a few timesteps with nothing in the rsl.error files
  - MPI run disappears in its last iteration and the .err file is empty
  - RELION or VASP MPI processes vanish without a message
cause: Likeliest first, a rank was killed for memory; the job reached its time limit; a stack overflow or memory corruption killed a rank before it could print; the message is in another file or a lost buffer; or a node failed.
steps:
  - do: Ask the scheduler why each step ended (`qstat -xf` in PBS). Signal 9 or exit 137 suggests memory; 11 or 139 is a segfault.
    run: sacct -j {job} -o JobID,State,ExitCode,Elapsed,MaxRSS,NodeList
  - do: Read the job's standard error and the program's per-rank logs, not only rank 0's. Check your disk quota too, since a full one loses the message.
changes:
  - by: user
    when: memory ran out
    do: Request more memory or put fewer ranks on each node.
    basis: suggested
  - by: user
    do: Run again with `ulimit -s unlimited`, unbuffered output and a build with `-g` and bounds checks. With Open MPI, add `--mca orte_base_help_aggregate 0` (`opal_base_help_aggregate` from version 5), which lets a damaged rank still print.
    basis: suggested
sources: https://github.com/open-mpi/ompi/blob/main/docs/app-debug/lost-output.rst
