title: The GPU library for AutoDetect is not on this node
match:
  - We were configured with nvml functionality, but that lib wasn't found
  - Configured with rsmi, but that lib wasn't found
  - Configured with oneAPI, but that lib wasn't found
cause: slurmd could not load the vendor library. The driver is not installed, the node has no GPU, or an older Slurm wants the unversioned `libnvidia-ml.so`.
steps:
  - do: See what the loader knows.
    run: ldconfig -p | grep -E 'libnvidia-ml|librocm_smi'
changes:
  - by: admin
    when: it has GPUs
    do: Install the driver and the package with the unversioned link, run `ldconfig`, and restart slurmd.
    basis: suggested
  - by: admin
    when: it has none
    do: Limit detection to the GPU nodes.
    file: gres.conf
    remove: AutoDetect=nvml
    add: NodeName={gpu_nodes} AutoDetect=nvml
    apply: systemctl restart slurmd
    basis: reproduced
    tested_on: Slurm 24.11
sources:
  - https://github.com/SchedMD/slurm/blob/master/src/interfaces/gpu.c
examples:
  - "slurmd: We were configured with nvml functionality, but that lib wasn't found on the system."
