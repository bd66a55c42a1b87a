entry: mpich/hostfile-invalid
tested_on: MVAPICH 4.1
scenario: 6b8b23e0fea6
remedy: 6d01db192aca
verdict: diagnosed
output: |
  [mpiexec@node01] HYDU_process_mfile_token (lib/utils/args.c:301): token slots not supported at this time
  [mpiexec@node01] HYDU_parse_hostfile (lib/utils/args.c:346): unable to process token
  [mpiexec@node01] mfile_fn (mpiexec/options.c:315): error parsing hostfile
  [mpiexec@node01] match_arg (lib/utils/args.c:159): match handler returned error
  [mpiexec@node01] HYDU_parse_array (lib/utils/args.c:181): argument matching returned error
  [mpiexec@node01] parse_args (mpiexec/get_parameters.c:313): error parsing input array
  [mpiexec@node01] HYD_uii_mpx_get_parameters (mpiexec/get_parameters.c:48): unable to parse user arguments
  [mpiexec@node01] main (mpiexec/mpiexec.c:54): error parsing parameters
