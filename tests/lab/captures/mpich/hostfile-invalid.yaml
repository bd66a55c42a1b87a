entry: mpich/hostfile-invalid
tested_on: MPICH 4.0
scenario: 48b5d63b5095
remedy: 6d01db192aca
verdict: diagnosed
output: |
  [mpiexec@node01] HYDU_process_mfile_token (utils/args/args.c:295): token slots not supported at this time
  [mpiexec@node01] HYDU_parse_hostfile (utils/args/args.c:343): unable to process token
  [mpiexec@node01] mfile_fn (ui/mpich/utils.c:333): error parsing hostfile
  [mpiexec@node01] match_arg (utils/args/args.c:156): match handler returned error
  [mpiexec@node01] HYDU_parse_array (utils/args/args.c:178): argument matching returned error
  [mpiexec@node01] parse_args (ui/mpich/utils.c:1639): error parsing input array
  [mpiexec@node01] HYD_uii_mpx_get_parameters (ui/mpich/utils.c:1691): unable to parse user arguments
  [mpiexec@node01] main (ui/mpich/mpiexec.c:127): error parsing parameters
