title: PBS rejected the submission
role: fallback
match:
  - "qsub: submit error"
cause: qsub or the server refused the job. The reason is in the brackets after `MSG=`.
steps:
  - do: Submit a minimal job. If that works, add your options back one at a time, and paste the full message with the `#PBS` lines.
    run: echo hostname | qsub
sources: https://github.com/adaptivecomputing/torque/blob/master/src/cmds/qsub_functions.c
examples: 'qsub: submit error (Batch protocol error)'
