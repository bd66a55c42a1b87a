title: slurm-drmaa no longer works after a Slurm upgrade
match:
  - "slurm_submit_batch_job: Resource temporarily unavailable"
symptoms:
  - drmaa job submission fails or segfaults since slurm was upgraded, sbatch still works
  - galaxy cannot submit through slurm-drmaa after the cluster update
cause: slurm-drmaa is compiled against one release of libslurm and breaks with another. If sbatch fails too, the controller's queue is full instead.
steps:
  - do: Compare the library that it uses with the installed Slurm.
    run: ldd "$DRMAA_LIBRARY_PATH" | grep slurm; sbatch --version
changes:
  - by: admin
    do: Rebuild a current slurm-drmaa against the installed Slurm, and restart the application.
    basis: reported
sources: https://github.com/galaxyproject/usegalaxy-playbook/issues/147
examples: "code 1: slurm_submit_batch_job: Resource temporarily unavailable"
