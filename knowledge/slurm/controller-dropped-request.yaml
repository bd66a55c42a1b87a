title: The connection to the Slurm controller broke during the request
weight: broad
match:
  - "Batch job submission failed: Transport endpoint is not connected"
  - "Batch job submission failed: Unexpected missing socket error"
  - "Batch job submission failed: Connection reset by peer"
  - "Unable to allocate resources: Transport endpoint is not connected"
  - "Unable to allocate resources: Unexpected missing socket error"
  - "Unable to allocate resources: Connection reset by peer"
  - "Job submit/allocate failed: Transport endpoint is not connected"
  - "Job submit/allocate failed: Unexpected missing socket error"
  - "Job submit/allocate failed: Connection reset by peer"
  - "Batch job submission failed: Broken pipe"
  - "Batch job submission failed: Message send failure"
  - "Batch job submission failed: Message receive failure"
  - "Unable to create step for job {job}: Transport endpoint is not connected"
  - "slurm_load_jobs error: Transport endpoint is not connected"
  - "slurm_load_jobs error: Unexpected missing socket error"
  - "slurm_load_partitions: Transport endpoint is not connected"
  - "slurm_load_node: Transport endpoint is not connected"
gives_way_to: [munge/*, slurm/authentication-error, slurm/protocol-version]
cause: slurmctld closed the connection before it answered. Now and then, it was overloaded or restarting. If it happens every time, it rejects this host's MUNGE key, clock or Slurm version. The job script is not at fault.
steps:
  - do: See whether the controller is up now, and whether the job was queued after all.
    run: scontrol ping; squeue -u $USER
  - by: admin
    do: Look in slurmctld.log for a restart or a rejection at that second, and here for users who flood it.
    run: sdiag
changes:
  - by: user
    do: Retry after a minute. In a workflow tool, slow down submissions and polling, and let it retry failed submissions.
    basis: suggested
  - by: admin
    when: the controller is overloaded
    do: Raise `MessageTimeout`, and from 23.02 throttle heavy users with `rl_enable` in `SlurmctldParameters`.
    basis: suggested
sources:
  - https://github.com/SchedMD/slurm/blob/slurm-19-05-5-1/src/common/slurm_protocol_socket.c
  - https://github.com/nextflow-io/nextflow/issues/981
examples:
  - "salloc: error: Job submit/allocate failed: Transport endpoint is not connected"
  - "sbatch: error: Batch job submission failed: Unexpected missing socket error"
