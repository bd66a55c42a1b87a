title: A local slurm.conf hides the controller's configless copy
weight: warning
match: Running with local config file despite slurmctld having been setup for configless operation
symptoms:
  - configless slurm nodes do not pick up configuration changes
  - login node shows stale slurm settings despite configless mode
cause: slurmd found a slurm.conf on the node and uses it, so changes made on the controller do not arrive.
changes:
  - by: admin
    do: Start slurmd with `--conf-server`, and move the node's own slurm.conf aside so that commands do not read it either.
    file: /etc/sysconfig/slurmd
    where: /etc/default/slurmd on Debian
    set: SLURMD_OPTIONS="--conf-server {controller}"
    apply: systemctl restart slurmd
    basis: upstream
sources:
  - https://github.com/SchedMD/slurm/blob/master/src/slurmd/slurmd/slurmd.c
  - https://github.com/SchedMD/slurm/blob/master/doc/html/configless_slurm.shtml
examples: "slurmd: error: Running with local config file despite slurmctld having been setup for configless operation"
