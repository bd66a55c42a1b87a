title: The job sees no GPU, or fewer than expected
symptoms:
  - my slurm job on the gpu partition sees no gpu
  - torch finds no cuda device under sbatch but does interactively
  - CUDA_VISIBLE_DEVICES is empty or unset inside my slurm job
  - requested several gpus from slurm but only one is visible
  - training falls back to cpu when submitted with sbatch
  - nvidia-smi lists no devices in my srun session
cause: Choosing a GPU partition does not allocate a GPU. Otherwise the GPUs are spread over several nodes, the script overwrites `CUDA_VISIBLE_DEVICES`, a container lacks `--nv`, or the software is a CPU-only build.
steps:
  - do: Run this in the job. No `gres/gpu` in AllocTRES means none was granted. If `nvidia-smi` lists them, Slurm has done its part, so check the container and the build.
    run: scontrol show job $SLURM_JOB_ID | grep -E 'TRES|NumNodes'; echo $CUDA_VISIBLE_DEVICES; nvidia-smi -L
changes:
  - by: user
    do: Ask for the GPUs on one node, above the script's first command, and leave `CUDA_VISIBLE_DEVICES` as Slurm sets it.
    file: job script
    set: |
      #SBATCH --nodes=1
      #SBATCH --gres=gpu:{count}
    basis: upstream
  - by: user
    when: you used salloc
    do: Start the program with `srun`, since the shell may still be on the login node.
    basis: suggested
sources: https://github.com/SchedMD/slurm/blob/master/doc/man/man1/sbatch.1
