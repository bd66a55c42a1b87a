title: Slurm cannot load the eBPF program that restricts devices
match:
  - phrase: BPF load error
    with_any: [slurm, load_ebpf_prog]
  - Please check your system limits (MEMLOCK)
  - Could not apply device constrain to
  - Unable to set access constraint for device
cause: With cgroup v2, `ConstrainDevices` uses eBPF. Loading fails when slurmd's locked-memory limit is low, or in a container that may not use BPF.
steps:
  - by: admin
    do: See the daemon's limit.
    run: systemctl show -p LimitMEMLOCK slurmd
changes:
  - by: admin
    do: Lift the limit.
    file: /etc/systemd/system/slurmd.service.d/limits.conf
    add: |
      [Service]
      LimitMEMLOCK=infinity
    apply:
      - systemctl daemon-reload
      - systemctl restart slurmd
    basis: upstream
sources:
  - https://github.com/SchedMD/slurm/blob/master/src/plugins/cgroup/v2/ebpf.c
  - https://github.com/SchedMD/slurm/blob/master/etc/slurmd.service.in
examples:
  - "slurmstepd: error: load_ebpf_prog: BPF load error (Operation not permitted). Please check your system limits (MEMLOCK)."
