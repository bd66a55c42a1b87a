title: A ulimit from the login node cannot be applied on the compute node
weight: warning
match: Can't propagate {limit} of {value} from submit host
symptoms:
  - ulimit values inside the slurm job differ from the node's settings
  - locked memory is limited under srun but unlimited over ssh
  - slurm jobs ignore limits.conf on the compute nodes
  - ulimit for open files is lower inside slurm jobs than over ssh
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
