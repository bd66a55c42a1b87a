title: A device file named in gres.conf does not exist
match:
  - can't stat gres.conf file {device}
  - phrase: Waiting for gres.conf file {device}
    unless: [now exists]
  - is not a valid character or block device, fix your gres.conf
symptoms:
  - slurmd hangs or exits at boot until someone runs nvidia-smi
  - slurmd starts before the /dev/nvidia files exist
cause: /dev/nvidia* appears only once the driver is loaded and first used. slurmd started too early, the driver is broken, or gres.conf lists more GPUs than this node has.
steps:
  - by: admin
    do: Run nvidia-smi, which creates the files. If it fails, mend the driver first.
    run: nvidia-smi -L; ls -l /dev/nvidia*
changes:
  - by: admin
    do: Create the devices at boot, and order slurmd after that with `After=nvidia-persistenced.service`.
    apply:
      - systemctl enable --now nvidia-persistenced
      - systemctl restart slurmd
    basis: suggested
  - by: admin
    when: the node has fewer GPUs
    do: Correct `File=`, and prefix the line with `NodeName=` so that it applies only to nodes with those GPUs.
    basis: suggested
sources:
  - https://github.com/SchedMD/slurm/blob/master/src/interfaces/gres.c
  - https://github.com/BiBiServ/bibigrid/issues/705
examples:
  - "slurmd: fatal: can't stat gres.conf file /dev/nvidia3: No such file or directory"
