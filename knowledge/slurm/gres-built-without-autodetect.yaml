title: Slurm was built without the library that AutoDetect needs
match:
  - We were configured to autodetect nvml functionality
  - weren't able to find that lib when Slurm was configured
  - rsmi isn't enabled during the build
  - oneAPI isn't enabled during the build
  - Couldn't find the specified plugin name for gpu/nvml
  - cannot find gpu plugin for gpu/nvml
symptoms:
  - AutoDetect nvml does not work with the distribution's slurm packages
  - slurmd fails once gres.conf uses nvml autodetection
cause: "`AutoDetect=nvml` (or rsmi, oneapi) works only if the vendor's library was present when Slurm was compiled. Many distribution packages lack it."
changes:
  - by: admin
    do: Replace the `AutoDetect` line with the devices. From 24.11, `AutoDetect=nvidia` needs no library.
    file: gres.conf
    add: Name=gpu File=/dev/nvidia[0-{last}]
    remove: AutoDetect=nvml
    values:
      last: the number of GPUs minus one
    apply: systemctl restart slurmd
    basis: upstream
  - by: admin
    do: Rebuild Slurm with the NVML headers installed, using `--with-nvml=/usr/local/cuda`.
    basis: suggested
sources:
  - https://github.com/SchedMD/slurm/blob/master/src/interfaces/gpu.c
  - https://github.com/NVIDIA/deepops/issues/1214
  - https://github.com/SchedMD/slurm/blob/master/doc/html/gres.shtml
examples:
  - "slurmd: fatal: We were configured to autodetect nvml functionality, but we weren't able to find that lib when Slurm was configured."
