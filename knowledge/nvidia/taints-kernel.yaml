title: The NVIDIA module taints the kernel
role: harmless
match: ["module license 'NVIDIA' taints kernel", "nvidia: loading out-of-tree module taints kernel"]
cause: The kernel notes every module from outside its own tree. The driver works normally.
sources: https://github.com/NVIDIA/open-gpu-kernel-modules/blob/main/kernel-open/nvidia/nv.c
examples: "nvidia: module license 'NVIDIA' taints kernel."
