title: Tasks cannot reach each other's GPUs under --gpus-per-task
symptoms:
  - nccl or cuda aware mpi fails with srun --gpus-per-task but works with --gpus-per-node
  - every slurm task sees only one gpu and CUDA_VISIBLE_DEVICES is 0 for all ranks
  - peer to peer gpu transfers break when slurm binds one gpu per task
  - torch device_count is 1 in each srun task on a multi gpu node
  - local rank 1 cannot select its gpu with srun gpu binding
  - nccl init fails with gpus-per-task but is fine with gres
cause: "`--gpus-per-task` binds each task to its own GPU and hides the rest. Each then sees device 0 only, which breaks selection by local rank and transfers between GPUs."
changes:
  - by: user
    do: Ask per node instead, and let each rank pick its GPU by `SLURM_LOCALID`.
    file: job script
    set: "#SBATCH --gpus-per-node={count}"
    remove: "#SBATCH --gpus-per-task"
    basis: reported
  - by: user
    since: "23.11"
    do: Keep the binding, and let tasks reach the job's other GPUs on their node.
    apply: srun --gres-flags=allow-task-sharing {program}
    basis: upstream
sources:
  - https://github.com/NERSC/sc21-dl-tutorial/pull/17
  - https://github.com/Lumi-supercomputer/lumi-userguide/pull/277
  - https://github.com/SchedMD/slurm/blob/master/doc/man/man1/srun.1
