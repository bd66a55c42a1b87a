title: An ssh session on a GPU node sees no GPUs
symptoms:
  - nvidia-smi shows no GPUs when I ssh to a slurm compute node, though the console lists them
  - my slurm job uses the gpu but an ssh login to the same node cannot see it
cause: With `ConstrainDevices=yes`, `pam_slurm_adopt` puts an ssh session into one of your jobs, where it sees only that job's GPUs. Some deployments also hide GPUs from every login outside a job.
steps:
  - do: In the ssh session, see which job or service holds it.
    run: cat /proc/self/cgroup
changes:
  - by: user
    do: Request GPUs with `--gres=gpu:1`, and look from inside that job.
    apply: srun --jobid={job} --overlap nvidia-smi
    basis: suggested
sources: https://github.com/NVIDIA/deepops/issues/1192
