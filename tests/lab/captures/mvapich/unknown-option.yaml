entry: mpich/unknown-option
tested_on: MVAPICH 4.1
scenario: 9bbc42a73169
remedy: 09a714d5014c
verdict: diagnosed
output: |
  [mpiexec@node01] match_arg (lib/utils/args.c:166): unrecognized argument oversubscribe
  [mpiexec@node01] HYDU_parse_array (lib/utils/args.c:181): argument matching returned error
  [mpiexec@node01] parse_args (mpiexec/get_parameters.c:313): error parsing input array
  [mpiexec@node01] HYD_uii_mpx_get_parameters (mpiexec/get_parameters.c:48): unable to parse user arguments
  [mpiexec@node01] main (mpiexec/mpiexec.c:54): error parsing parameters
