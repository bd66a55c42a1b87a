title: The job array is too large or badly written
match: Invalid job array specification
symptoms:
  - slurm refuses job arrays with more than 1000 tasks
  - sbatch rejects large array indices although the array is small
cause: The highest index must be below `MaxArraySize` (1001 by default), however few tasks there are. An empty variable, spaces or a reversed range in `--array` give the same error.
steps:
  - do: See the limits on the index and on the number of tasks.
    run: scontrol show config | grep -E 'MaxArraySize|max_array_tasks'
changes:
  - by: user
    do: Submit several smaller arrays and add an offset to `SLURM_ARRAY_TASK_ID`, or let each task handle several inputs. Write ranges as `--array=0-999%50`.
    basis: suggested
  - by: admin
    do: Raise the limit, keeping `MaxJobCount` well above it.
    file: slurm.conf
    set: MaxArraySize={size}
    apply: systemctl restart slurmctld
    basis: reproduced
    tested_on: Slurm 24.11
sources:
  - https://github.com/SchedMD/slurm/blob/master/doc/man/man5/slurm.conf.5
  - https://github.com/facebookresearch/cc_net/issues/31
examples: "sbatch: error: Batch job submission failed: Invalid job array specification"
