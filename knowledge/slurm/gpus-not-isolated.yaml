title: Jobs can use GPUs that they did not request
symptoms:
  - nvidia-smi inside a slurm job shows all GPUs although I requested one
  - slurm jobs without --gres can still use the GPUs
  - two slurm jobs end up on the same GPU
  - users grab gpus that slurm did not allocate to them
  - all my slurm jobs pile onto gpu 0 while the others idle
  - overriding CUDA_VISIBLE_DEVICES lets a slurm job use every gpu
  - jobs that requested no gpu can see and use all of them
  - slurm jobs trample on gpus allocated to other people
  - two users each asked slurm for a gpu and share device 0
cause: Without device constraints Slurm only sets `CUDA_VISIBLE_DEVICES`, which programs can ignore or overwrite.
steps:
  - do: A job with no GPU request should find none.
    run: srun nvidia-smi -L
changes:
  - by: user
    do: Do not set `CUDA_VISIBLE_DEVICES` yourself in job scripts.
    basis: suggested
  - by: admin
    do: Include `task/cgroup` in `TaskPlugin`, give each GPU a `File=` or use autodetection in gres.conf, and constrain devices.
    file: cgroup.conf
    set: ConstrainDevices=yes
    apply: systemctl restart slurmd
    risk: Jobs that use GPUs without asking for them will find none, so warn users first.
    undo: Set ConstrainDevices=no and restart slurmd.
    basis: upstream
sources:
  - https://github.com/SchedMD/slurm/blob/master/src/plugins/task/cgroup/task_cgroup_devices.c
  - https://github.com/SchedMD/slurm/blob/master/doc/html/gres.shtml
  - https://github.com/SchedMD/slurm/blob/master/doc/man/man5/cgroup.conf.5
