title: The NVIDIA persistence daemon is not running
match:
  - Failed to query NVIDIA devices. Please ensure that the NVIDIA device files
  - Failed to start NVIDIA Persistence Daemon
  - "nvidia-persistenced/socket: no such file or directory"
  - "Persistence mode for GPU {gpu} is disabled"
  - phrase: "driver error: timed out"
    with_any: ["nvidia"]
  - phrase: "driver rpc error: timed out"
    with_any: ["nvidia"]
symptoms:
  - nvidia-smi takes many seconds on an idle node
  - CUDA programs are slow to start
  - first CUDA call takes ten seconds or more to initialise
  - nvidia-smi is slow unless something is using the GPU
cause: Without the daemon, the driver sets each GPU up again for every first client, which can outlast the container hook's time limit. The daemon itself fails when the kernel module or device files are missing.
steps:
  - do: If nvidia-smi fails or hangs too, look for Xid lines in `dmesg` and mend the driver first.
    run: nvidia-smi --query-gpu=persistence_mode --format=csv; systemctl status nvidia-persistenced
changes:
  - by: admin
    do: Start the daemon at boot.
    apply: systemctl enable --now nvidia-persistenced
    basis: reported
sources:
  - "https://github.com/NVIDIA/nvidia-persistenced/blob/main/nvidia-persistenced.c"
  - "https://github.com/NVIDIA/nvidia-container-toolkit/issues/202"
examples: "nvidia-persistenced[911]: Failed to query NVIDIA devices. Please ensure that the NVIDIA device files (/dev/nvidia*) exist"
