title: Slurm could not set the GPU clocks
weight: warning
match:
  - Failed to set memory and graphics clock frequency pair
  - Failed to get supported memory frequencies for the GPU
  - Failed to reset GPU frequencies to the hardware default
  - Failed to get supported graphics frequencies
  - "Failed to set memory clock frequency ({clock}) for the GPU"
  - "Failed to set GPU clock frequency ({clock}) for the GPU"
  - "Failed to reset memory frequencies to the hardware default"
  - "Failed to reset Application Clocks to the hardware default"
cause: Slurm applies `--gpu-freq` or `GpuFreqDef` through NVML, and this GPU or virtual machine does not allow it. The job runs at the default clocks.
changes:
  - by: user
    do: Drop `--gpu-freq` from the job.
    basis: suggested
  - by: admin
    do: Remove `GpuFreqDef` from slurm.conf.
    basis: suggested
sources:
  - https://github.com/SchedMD/slurm/blob/master/src/plugins/gpu/nvml/gpu_nvml.c
examples:
  - "slurmstepd: error: _nvml_set_freqs: Failed to set memory and graphics clock frequency pair (5001, 1590) for the GPU: Not Supported"
