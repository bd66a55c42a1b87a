title: mpirun cannot find or execute the program
match:
  - was unable to find the specified executable file
  - unable to launch the specified application as it could not access
  - unable to launch the specified application as it could not find an executable
  - unable to launch the specified application as it lacked
  - A common cause for this error is misspelling a
  - Could not execute the executable
  - phrase: The specified executable could not be found
    with_any: [ORTE, PRTE, mpirun, mpiexec, prterun]
  - The specified executable could not be executed
symptoms:
  - mpirun finds my program on the first node but not on the others
  - MPI executable only exists on the master, workers have no shared directory
cause: The word that mpirun took as the program is not an executable file on the node named. It is not on the `PATH`, is not shared with that node, lacks execute permission, or is really a mistyped option.
steps:
  - do: Read the `Executable:` line. An option or a number there means a typo earlier in the command. Otherwise check the file on the node named.
    run: ls -l {program}
changes:
  - by: user
    do: Give the full path of the program on a shared file system, and load its module in the job script. Run scripts through their interpreter (`mpirun python run.py`) or make them executable with `chmod u+x`.
    apply: mpirun -np {ranks} {full_path}
    basis: reproduced
    tested_on: Open MPI 5.0
sources:
  - https://github.com/open-mpi/ompi/blob/v4.1.8/orte/tools/orterun/help-orterun.txt
  - https://github.com/openpmix/prrte/blob/v3.0.11/src/docs/show-help-files/help-prun.txt
examples: "mpirun was unable to launch the specified application as it could not access\nor execute an executable:"
