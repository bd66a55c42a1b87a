title: mpiexec's command line is incomplete or repeats an option
match:
  - Missing executable. Try -h for usages
  - No executable provided. Try -h for usages
  - duplicate host file or host list setting
  - duplicate host file setting
  - "assert (my_argv[1] != NULL) failed"
  - phrase: duplicate setting
    with_any: [HYDU_set_int, HYDU_set_str, mpiexec@]
  - phrase: no executable specified
    with_any: [mpiexec@]
  - phrase: "no executable provided"
    with_any: ["mpiexec@"]
  - "Env value and executable are not specified"
  - "duplicate local binding setting"
cause: An option was given twice, or an empty shell variable made `-n` swallow the program's name.
steps:
  - do: Put `set -x` before the launch to see the command after expansion.
changes:
  - by: user
    do: Give each option once, in the form `mpiexec -n 4 -f hosts ./app`.
    basis: upstream
sources:
  - https://github.com/pmodels/mpich/blob/main/src/pm/hydra/mpiexec/options.c
  - https://github.com/pmodels/mpich/blob/main/src/pm/hydra/mpiexec/mpiexec.c
examples: "[mpiexec@cn04] main (mpiexec/mpiexec.c:59): No executable provided. Try -h for usages."
