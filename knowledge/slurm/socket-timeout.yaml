title: A Slurm daemon was too slow to answer
weight: broad
match:
  - Socket timed out on send/recv operation
  - Socket timed out on send/recv
symptoms:
  - squeue and sinfo hang or take very long to answer
  - slurm commands are slow and sbatch times out when the cluster is busy
  - sbatch takes a minute to return when many jobs are submitted
  - slurmctld becomes unresponsive under a flood of short jobs
  - squeue intermittently times out while workflows poll it
  - squeue and sbatch take thirty seconds while nextflow pipelines are running
  - sinfo sometimes takes twenty seconds to come back
  - slurm commands lag while many cloud nodes are scaling up
cause: The connection opened, but no reply came within `MessageTimeout` (10 seconds). The controller is usually swamped by polling or mass submissions, or stalled on a slow state directory or LDAP. For a task launch, the node itself is stalled.
steps:
  - do: A timed-out sbatch may still have queued the job, so look before submitting again.
    run: squeue -u $USER
  - do: See which users and request types load the controller.
    run: sdiag
changes:
  - by: user
    do: Retry after a pause. Use job arrays, and poll squeue at most once a minute, also from workflow tools (`submitRateLimit` and `queueStatInterval` in Nextflow, `--max-status-checks-per-second` in Snakemake).
    basis: suggested
  - by: admin
    do: Allow more time (`UnkillableStepTimeout` must be at least five times as long), and keep `StateSaveLocation` on fast storage. From 23.02, `SlurmctldParameters=rl_enable` throttles heavy users.
    file: slurm.conf
    set: |
      MessageTimeout=30
      UnkillableStepTimeout=180
    apply: scontrol reconfigure
    basis: reproduced
    tested_on: Slurm 24.11
sources:
  - https://github.com/SchedMD/slurm/blob/master/src/common/slurm_errno.c
  - https://github.com/SchedMD/slurm/blob/master/doc/man/man5/slurm.conf.5
examples:
  - "sbatch: error: Batch job submission failed: Socket timed out on send/recv operation"
