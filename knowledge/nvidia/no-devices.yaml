title: nvidia-smi finds no GPU that it may use
weight: broad
match:
  - phrase: No devices were found
    with_any: [nvidia, gpu]
  - phrase: No devices found
    with_any: [nvidia-smi]
cause: Inside a job or an ssh session adopted by one, only the job's GPUs are visible, and this one asked for none. If root sees the same, the driver failed to initialise the cards.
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
sources: [https://github.com/nesi/support-docs/blob/main/docs/Batch_Computing/Using_GPUs.md]
examples: "[alice@cn04 ~]$ nvidia-smi\nNo devices were found"
