title: The step cannot get reserved MPI ports
match:
  - Requires more ports than can be reserved
  - phrase: Required ports are in use
    with_any: [srun, slurm]
  - unable to claim reserved port
  - MpiPortsBusy
  - "step management must be enabled to use --resv-ports"
cause: Ports for `--resv-ports` come from `MpiParams=ports=`. The range is unset, too small for the tasks, or taken by other steps.
steps:
  - do: See the range.
    run: scontrol show config | grep MpiParams
changes:
  - by: user
    do: Drop `--resv-ports` unless your MPI needs it, or run fewer steps at once.
    basis: suggested
  - by: admin
    file: slurm.conf
    set: MpiParams=ports=12000-12999
    apply: systemctl restart slurmctld
    basis: reproduced
    tested_on: Slurm 24.11
sources: https://github.com/SchedMD/slurm/blob/master/src/common/slurm_errno.c
examples: "srun: error: Unable to create step for job 6110: Requires more ports than can be reserved"
