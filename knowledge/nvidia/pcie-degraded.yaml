title: DCGM found a slow or noisy PCIe link to a GPU
match:
  - PCIe replays per minute for GPU
  - host-side PCIe replay violation
  - "is running at PCI link generation {generation}, which is below"
  - "is running at PCI link width {width}, which is below"
  - "Bandwidth of GPU {gpu} in direction {measured...} did not exceed"
symptoms:
  - host to device bandwidth is far lower on one GPU
  - GPU runs at PCIe x4 or gen 1 under load
  - bandwidthTest shows a few GB/s from host to device on one card
cause: The link trained below its width or speed, or keeps resending packets. A badly seated card or riser is the usual reason.
steps:
  - do: Compare the GPUs under load; an idle one lowers its generation on purpose.
    run: nvidia-smi --query-gpu=index,pcie.link.gen.current,pcie.link.gen.max,pcie.link.width.current,pcie.link.width.max --format=csv
changes:
  - by: admin
    do: Drain the node, reseat the card and its riser, and run `dcgmi diag -r pcie` again. If it still fails, call the vendor.
    basis: upstream
sources: https://github.com/NVIDIA/DCGM/blob/master/dcgmlib/dcgm_errors.h
examples:
  - "Warning: Detected more than 8 PCIe replays per minute for GPU 2 : 114"
  - GPU 2 is running at PCI link width 4X, which is below the minimum allowed link generation of 16
  - Bandwidth of GPU 2 in direction h2d of 3.10 did not exceed minimum required bandwidth of 10.00.
counterexamples:
  - "GPU 0 is running at PCI link generation 4 again"
