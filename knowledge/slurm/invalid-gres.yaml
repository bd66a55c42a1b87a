title: The GPU or other generic resource request is not valid here
match:
  - Invalid generic resource (gres) specification
  - Invalid Trackable RESource (TRES) specification
  - Invalid GRES specification (with and without type identification)
  - Duplicate generic resource (gres) specification
  - Gres format wrong
cause: The resource name or GPU type is unknown, the request is malformed or given twice, or the cluster defines no such resource; some sites hand out whole GPU nodes by partition or `--constraint` and take no `--gres`. From srun inside a job, the step asks for GPUs that the job does not hold.
steps:
  - do: See the exact names and GPU types on offer. `(null)` everywhere means that no GRES is configured.
    run: sinfo -o '%20P %30N %G'
changes:
  - by: user
    do: Ask once, as name:count or name:type:count, in a partition that has it. Request it for the job, not only on the srun line.
    file: job script
    set: "#SBATCH --gres=gpu:{type}:{count}"
    values: {type: a GPU type spelt as sinfo shows it, count: GPUs per node}
    basis: reproduced
    tested_on: Slurm 24.11
  - by: admin
    when: the nodes have GPUs but sinfo shows (null)
    do: Set `GresTypes=gpu` and each node's `Gres=gpu:N` in slurm.conf, describe the devices in gres.conf, and restart slurmctld and slurmd.
    basis: suggested
sources:
  - https://github.com/SchedMD/slurm/blob/master/src/common/slurm_errno.c
  - https://github.com/radical-cybertools/radical.saga/issues/679
examples: "sbatch: error: Invalid generic resource (gres) specification"
