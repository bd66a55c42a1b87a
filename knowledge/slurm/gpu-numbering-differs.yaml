title: The job's GPU has another number than Slurm or nvidia-smi shows
symptoms:
  - slurm allocates one gpu index but the job runs on a different card
  - CUDA_VISIBLE_DEVICES does not match the IDX in scontrol show job
  - asked slurm for one gpu model and the program used the other type
  - gpu numbering in slurm differs from the nvidia-smi order
  - every slurm job reports gpu 0 although they use separate cards
cause: With `ConstrainDevices=yes` each job's GPUs are renumbered from 0, which is normal. Otherwise the device files, `nvidia-smi` and CUDA can each order the cards differently, above all on nodes with mixed models.
steps:
  - do: Run this in two jobs on the node. Different UUIDs under the same number mean that all is well.
    run: nvidia-smi -L; echo $CUDA_VISIBLE_DEVICES $SLURM_JOB_GPUS
changes:
  - by: user
    do: Make CUDA count as nvidia-smi does.
    file: job script
    set: export CUDA_DEVICE_ORDER=PCI_BUS_ID
    basis: upstream
  - by: admin
    do: Use `AutoDetect=nvml` in gres.conf, or check each `Type` and `File` against the minor numbers in `nvidia-smi -q`.
    basis: suggested
sources: https://github.com/SchedMD/slurm/blob/master/doc/html/gres.shtml
