title: PBS delivers output files only when the job ends
role: harmless
symptoms:
  - my PBS job is running and there is still no .o or .e file in my directory
  - no stdout file appears until the Torque job ends
  - watch the output of a PBS job while it is running
  - PBS output only appears after the job has completed
  - cannot tail the log of my running qsub job on PBS
cause: Standard output and error stay in the spool directory of the job's first node and are copied back at the end.
steps:
  - do: Check that the job is in state R and its CPU time grows. Some sites provide `qpeek` to read the spool.
    run: qstat {job}
changes:
  - by: user
    do: Redirect the program's output to a file of your own, or submit with `-k oe` (Torque, writes to your home) or `-k oed` (OpenPBS).
    basis: upstream
sources:
  - https://github.com/openpbs/openpbs/blob/master/doc/man1/qsub.1B
  - https://github.com/cBio/cbio-cluster/issues/278
