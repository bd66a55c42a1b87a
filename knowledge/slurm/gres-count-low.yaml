title: The node reports fewer GPUs than slurm.conf says
match:
  - count reported lower than configured
  - gres/{name} count too low
  - gres/gpu count repor
  - configured for {expected} resources but {found} found
gives_way_to:
  - slurm/gres-built-without-autodetect
  - slurm/gres-library-missing
  - slurm/gres-device-missing
  - slurm/gres-type-mismatch
  - slurm/gres-file-missing
  - slurm/gres-nvml-failed
symptoms:
  - slurm gpu node drains after every reboot until slurmd is restarted
  - slurm sees fewer gpus than the node has and drains it
  - gpu nodes go invalid in sinfo after a driver update
  - one gpu dropped out and slurm drained the whole node
  - slurmd registers zero gpus when it starts before the nvidia driver
cause: slurmd registered fewer devices than the node's `Gres=`. With 0, gres.conf is missing or does not cover this node, or the driver was not ready. With one or two short, a GPU has probably failed.
steps:
  - by: admin
    do: On the node, compare the driver's list with slurmd's.
    run: nvidia-smi -L; slurmd -G
changes:
  - by: admin
    when: nvidia-smi lists them all
    do: Describe all the devices, with the same type as slurm.conf, or use `AutoDetect=nvml`. Then restart slurmd and resume the node.
    file: gres.conf
    set: Name=gpu File=/dev/nvidia[0-{last}]
    values: {last: the number of GPUs less one}
    apply:
      - systemctl restart slurmd
      - scontrol update NodeName={node} State=RESUME
    basis: reproduced
    tested_on: Slurm 24.11
  - by: admin
    when: nvidia-smi fails or lists too few
    do: Look for Xid errors in `dmesg`, mend the driver or power-cycle the node.
    basis: suggested
sources:
  - https://github.com/SchedMD/slurm/blob/master/src/interfaces/gres.c
  - https://github.com/awslabs/awsome-distributed-ai/issues/195
examples:
  - Reason=gres/gpu count reported lower than configured (3 < 4) [slurm@2025-01-09T12:00:41]
