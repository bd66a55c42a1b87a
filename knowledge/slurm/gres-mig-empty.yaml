title: MIG mode is on but the GPU has no instances
match:
  - MIG mode is enabled, but no MIG devices were found
  - MIG device count is 0
symptoms:
  - slurm does not show the MIG slices as gpus
  - MIG is enabled but slurmd detects no gpu instances
  - slurm loses the mig slices after each reboot
cause: MIG mode can outlast a reboot, but its instances do not, so slurmd finds nothing to schedule.
steps:
  - do: List the instances.
    run: nvidia-smi -L
changes:
  - by: admin
    do: Create the instances at boot before slurmd starts, with `nvidia-smi mig -cgi PROFILES -C`, or switch MIG off. Then restart slurmd.
    basis: upstream
sources:
  - https://github.com/SchedMD/slurm/blob/master/src/plugins/gpu/nvml/gpu_nvml.c
examples:
  - "slurmd: error: MIG mode is enabled, but no MIG devices were found."
