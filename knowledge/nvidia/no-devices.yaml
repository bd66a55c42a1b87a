title: nvidia-smi finds no GPU that it may use
weight: broad
match:
  - phrase: No devices were found
    with_any: [nvidia, gpu]
  - phrase: No devices found
    with_any: [nvidia-smi]
cause: Inside a job or an ssh session adopted by one, only the job's GPUs are visible, and this one asked for none. A container sees only the device files that existed when it started. If root on the host sees the same, the driver failed to initialise the cards.
steps:
  - do: See whether the job holds a GPU. No output means that it does not.
    run: scontrol show job $SLURM_JOB_ID | grep -i gpu
  - by: admin
    do: Outside any job, look for `RmInitAdapter failed`.
    run: dmesg -T | grep NVRM
changes:
  - by: user
    do: Ask for a GPU; choosing a GPU partition is not enough.
    file: job script
    set: "#SBATCH --gres=gpu:1"
    basis: suggested
  - by: admin
    when: "containers fail after a reboot until `nvidia-smi` has run on the host"
    do: "The `/dev/nvidia*` files are made on first use. Have them made at boot."
    apply: ["systemctl enable --now nvidia-persistenced", "nvidia-modprobe -u -c 0"]
    basis: suggested
  - by: admin
    when: "the log shows `RmInitAdapter failed`"
    do: "Power-cycle the node. Blackwell cards need the open kernel modules; a card that still fails needs reseating or replacing."
    basis: suggested
sources:
  - https://github.com/nesi/support-docs/blob/main/docs/Batch_Computing/Using_GPUs.md
  - "https://github.com/NVIDIA/nvidia-container-toolkit/issues/32"
examples: "[alice@cn04 ~]$ nvidia-smi\nNo devices were found"
