title: slurmctld was started on a host that slurm.conf does not name as controller
match:
  - phrase: not a valid controller
    with_any:
      - This host
  - phrase: not valid controller
    with_any:
      - this host
symptoms:
  - slurmctld refuses to start after the head node was renamed
  - slurm controller exits because the container hostname differs from slurm.conf
cause: "`SlurmctldHost` must match the machine's short host name. The sample value was left in, the host was renamed, or slurmctld was started on a compute node."
steps:
  - do: Compare the two.
    run: hostname -s; grep -iE '^(SlurmctldHost|ControlMachine)' /etc/slurm/slurm.conf
changes:
  - by: admin
    do: On the intended controller, correct the name, or set the container's host name. On compute nodes, run only slurmd.
    file: slurm.conf
    set: SlurmctldHost={name}
    values:
      name: the output of hostname -s
    apply: systemctl restart slurmctld
    basis: reproduced
    tested_on: Slurm 24.11
sources:
  - https://github.com/SchedMD/slurm/blob/master/src/slurmctld/controller.c
examples:
  - "slurmctld: error: This host (head1/head1.example.org) not a valid controller"
