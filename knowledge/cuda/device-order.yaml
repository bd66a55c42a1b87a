title: CUDA and nvidia-smi number the GPUs differently
symptoms:
  - CUDA_VISIBLE_DEVICES selects a different GPU than nvidia-smi shows
  - I chose GPU 1 but my process runs on another index
  - GPU numbering in PyTorch does not match nvidia-smi
  - setting CUDA_VISIBLE_DEVICES in my script is ignored
cause: nvidia-smi counts in PCI order, and CUDA by default does not. CUDA also renumbers the visible GPUs from 0, and reads `CUDA_VISIBLE_DEVICES` only once, when it starts.
changes:
  - by: user
    do: Set the order and the choice before the program starts. In a batch job, keep the scheduler's `CUDA_VISIBLE_DEVICES` and count from 0.
    file: job script
    set: export CUDA_DEVICE_ORDER=PCI_BUS_ID
    basis: upstream
sources: https://github.com/SchedMD/slurm/blob/master/doc/html/gres.shtml
