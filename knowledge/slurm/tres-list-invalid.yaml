title: AccountingStorageTRES holds an invalid name
match:
  - Unknown tres type {name}, acceptable types are
  - type tres need to have a name
cause: Entries are written `type/name`, such as `gres/gpu` or `license/matlab`. A bare `gpu` or `gres` stops slurmctld.
changes:
  - by: admin
    file: slurm.conf
    where: keep any other valid entries
    set: AccountingStorageTRES=gres/gpu
    apply: systemctl restart slurmctld
    basis: upstream
sources: https://github.com/SchedMD/slurm/blob/master/src/slurmctld/controller.c
examples: "slurmctld: fatal: Unknown tres type 'gpu', acceptable types are Billing,CPU,Energy"
