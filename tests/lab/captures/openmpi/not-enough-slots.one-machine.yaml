entry: openmpi/not-enough-slots
tested_on: Open MPI 5.0
scenario: 5cfc63bbdf06
remedy: 80e4ce82b96b
verdict: diagnosed
output: "--------------------------------------------------------------------------\nThere\
  \ are not enough slots available in the system to satisfy the 3\nslots that were\
  \ requested by the application:\n\n  ./hello\n\nEither request fewer procs for your\
  \ application, or make more slots\navailable for use.\n\nA \"slot\" is the PRRTE\
  \ term for an allocatable unit where we can\nlaunch a process.  The number of slots\
  \ available are defined by the\nenvironment in which PRRTE processes are run:\n\n\
  \  1. Hostfile, via \"slots=N\" clauses (N defaults to number of\n     processor\
  \ cores if not provided)\n  2. The --host command line parameter, via a \":N\" suffix\
  \ on the\n     hostname (N defaults to 1 if not provided)\n  3. Resource manager\
  \ (e.g., SLURM, PBS/Torque, LSF, etc.)\n  4. If none of a hostfile, the --host command\
  \ line parameter, or an\n     RM is present, PRRTE defaults to the number of processor\
  \ cores\n\nIn all the above cases, if you want PRRTE to default to the number\n\
  of hardware threads instead of the number of processor cores, use the\n--use-hwthread-cpus\
  \ option.\n\nAlternatively, you can use the --map-by :OVERSUBSCRIBE option to ignore\
  \ the\nnumber of available slots when deciding the number of processes to\nlaunch.\n\
  --------------------------------------------------------------------------\n\0\n"
