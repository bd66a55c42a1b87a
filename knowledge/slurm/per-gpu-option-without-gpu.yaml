title: The job asks for memory or CPUs per GPU but for no GPU
match:
  - "Requested mem_per_tres={value} but did not request any GPU"
  - "Requested cpus_per_tres={value} but did not request any GPU"
  - cpus_per_gres also requires specifying the same gres
cause: "`--mem-per-gpu` and `--cpus-per-gpu` need an explicit GPU request, even with `--exclusive`."
steps:
  - do: Look for those options in the script and the environment.
    run: env | grep PER_GPU
changes:
  - by: user
    do: Ask for GPUs, or use `--mem` and `--cpus-per-task` instead.
    file: job script
    set: "#SBATCH --gpus={count}"
    basis: upstream
sources: https://github.com/SchedMD/slurm/blob/master/src/interfaces/gres.c
examples: "error: Requested mem_per_tres=gres/gpu:8192 but did not request any GPU."
