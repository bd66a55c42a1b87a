entry: mpich/unknown-option
tested_on: MPICH 4.0
scenario: 67c02d7ea7c8
remedy: 09a714d5014c
verdict: diagnosed
output: |
  [mpiexec@node01] match_arg (utils/args/args.c:163): unrecognized argument oversubscribe
  [mpiexec@node01] HYDU_parse_array (utils/args/args.c:178): argument matching returned error
  [mpiexec@node01] parse_args (ui/mpich/utils.c:1639): error parsing input array
  [mpiexec@node01] HYD_uii_mpx_get_parameters (ui/mpich/utils.c:1691): unable to parse user arguments
  [mpiexec@node01] main (ui/mpich/mpiexec.c:127): error parsing parameters
