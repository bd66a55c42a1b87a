title: A ulimit from the login node cannot be applied on the compute node
weight: warning
match: Can't propagate {limit} of {value} from submit host
cause: Slurm copies your limits into the job, but slurmd's own hard limit is lower, so the job gets that one. A low locked-memory limit breaks MPI over InfiniBand.
steps:
  - do: See what jobs really get.
    run: srun bash -c 'ulimit -a'
changes:
  - by: user
    when: the job does not need the higher limit
    file: job script
    set: "#SBATCH --propagate=NONE"
    basis: suggested
  - by: admin
    do: Raise the matching limit in slurmd's systemd unit (`LimitMEMLOCK`, `LimitNOFILE`, `LimitSTACK`) and restart it, or list it in `PropagateResourceLimitsExcept`.
    basis: upstream
sources:
  - https://github.com/SchedMD/slurm/blob/master/src/slurmd/slurmstepd/ulimits.c
  - https://slurm.schedmd.com/faq.html
examples: "slurmstepd: error: Can't propagate RLIMIT_NOFILE of 131072 from submit host: Operation not permitted"
