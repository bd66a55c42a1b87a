title: The NVSwitch fabric is not up, so CUDA cannot start
match:
  - phrase: "system not yet initialized"
    with_any: ["cuda", "GPUassert", "nvidia", "802", "nccl"]
  - CUDA_ERROR_SYSTEM_NOT_READY
  - cudaErrorSystemNotReady
  - "cudaGetDeviceCount returned 802"
gives_way_to: [nvidia/fabric-manager-version, nvidia/fabric-manager-topology]
symptoms:
  - nvidia-smi works on the HGX node but every CUDA program fails to initialise
  - CUDA is unavailable on our NVSwitch A100 or H100 nodes after a reboot
  - nvidia-smi works on the HGX node but CUDA programs cannot initialise
cause: On NVSwitch machines (HGX, DGX), CUDA returns error 802 until the fabric manager has set up NVLink. nvidia-smi looks healthy meanwhile.
steps:
  - do: The service must be active. If not, send this and the node's name to the administrators.
    run: systemctl status nvidia-fabricmanager
changes:
  - by: admin
    do: Install the fabric manager in exactly the driver's version, and start it. B200 systems also need `ib_umad` loaded.
    apply: systemctl enable --now nvidia-fabricmanager
    basis: reported
sources: [https://github.com/gpustack/gpustack/issues/4154, https://github.com/NVIDIA/gpu-operator/issues/2781]
examples: "UserWarning: CUDA initialization: Unexpected error from cudaGetDeviceCount(). Error 802: system not yet initialized"
