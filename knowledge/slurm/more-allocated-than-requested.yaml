title: The job is given or billed for more than it asked
symptoms:
  - slurm allocated far more cpus than I requested
  - raising --mem makes slurm increase my cpu count
  - billed for a whole node although my slurm job used one core
  - sacct billing is much higher than my cpu hours
  - my slurm allocation hours drain faster than expected
  - asked slurm for one cpu with lots of memory and got many
  - requested 1 cpu with large memory and slurm gave me dozens
cause: A large memory request adds CPUs under `MaxMemPerCPU`; exclusive partitions hand out whole nodes; `TRESBillingWeights` charges for memory and GPUs; and whole cores count as two CPUs with hyperthreading. The charge is for what was held, used or not.
steps:
  - do: Compare the request with the allocation and its `billing` value.
    run: sacct -X -j {job} -o reqtres%60,alloctres%60
  - do: See the partition's rules.
    run: scontrol show partition {partition} | grep -E 'MaxMem|OverSubscribe|Billing'
changes:
  - by: user
    do: Lower the memory request, drop `--exclusive`, or use a shared or large-memory partition.
    basis: suggested
sources: https://github.com/SchedMD/slurm/blob/master/doc/man/man5/slurm.conf.5
