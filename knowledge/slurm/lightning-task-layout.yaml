title: PyTorch Lightning needs one Slurm task for each GPU
match:
  - in your SLURM bash script, but this variable is not supported
  - the number of tasks per node configured in SLURM
  - the number of nodes configured in SLURM
symptoms:
  - pytorch lightning ddp hangs at initializing distributed in a slurm job
  - lightning multi gpu training freezes at startup under sbatch
  - lightning waits forever for the second gpu process on slurm
  - ddp works with one gpu but hangs with several in slurm
  - lightning trainer uses only one gpu when submitted through slurm
  - lightning trains on one slurm node but hangs with two or more
cause: Under Slurm, Lightning starts no processes itself. It expects srun to start `devices` tasks on each of `num_nodes` nodes, and otherwise stops or waits for ranks that never come.
changes:
  - by: user
    do: Replace `--ntasks`, match `--nodes` to `num_nodes`, and launch with `srun python`. For a single process or your own launcher, the job name `interactive` turns Slurm detection off.
    file: job script
    set: "#SBATCH --ntasks-per-node={gpus}"
    values: {gpus: the Trainer's devices}
    remove: "#SBATCH --ntasks"
    basis: upstream
sources:
  - https://github.com/Lightning-AI/pytorch-lightning/blob/master/src/lightning/fabric/plugins/environments/slurm.py
  - https://github.com/Lightning-AI/pytorch-lightning/issues/20391
examples: "RuntimeError: You set `--ntasks=4` in your SLURM bash script, but this variable is not supported. HINT: Use `--ntasks-per-node=4` instead."
