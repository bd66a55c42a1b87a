title: This mpiexec does not know an option
match:
  - phrase: "unrecognized argument {option}"
    with_any: [match_arg, mpiexec@, argument matching returned error]
  - argument matching returned error
cause: The launcher is Hydra (MPICH, MVAPICH or Intel MPI). Options such as `--oversubscribe`, `--allow-run-as-root`, `--mca` and `-x` belong to Open MPI, so the script or the loaded module is the wrong one.
steps:
  - do: See which launcher comes first in `PATH`; conda often brings its own.
    run: which -a mpiexec mpirun; mpiexec --version
changes:
  - by: user
    do: Use the launcher of the MPI that built the program. For Hydra, drop those options and write `-genv NAME VALUE` for `-x` and `-ppn` for `--npernode`.
    basis: suggested
  - by: user
    when: the option is `--oversubscribe` or `--allow-run-as-root`
    do: Take it out; Hydra allows both without being asked.
    file: job script
    remove: |
      --oversubscribe
      --allow-run-as-root
    basis: reproduced
    tested_on: MPICH 4.0 and MVAPICH 4.1
  - by: user
    when: the option is your program's own
    do: The program's name is missing before it, usually because a variable or `$(which ...)` came out empty. Load the program's module, or give its full path.
    basis: suggested
sources: https://github.com/pmodels/mpich/blob/main/src/pm/hydra/lib/utils/args.c
examples: "[mpiexec@cn04] match_arg (lib/utils/args.c:166): unrecognized argument oversubscribe"
