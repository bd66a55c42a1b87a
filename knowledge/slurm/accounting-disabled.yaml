title: The cluster has no accounting database configured
match:
  - Slurm accounting storage is disabled
  - You are not running a supported accounting_storage plugin
  - You can not have AccountingStorageEnforce set for
  - slurmdbd is required to run with TRES
  - Unless running with a database you can only run with certain TRES
symptoms:
  - sacct has no history because the cluster has no slurmdbd
  - seff and sacct do not work on our fresh slurm install
  - workflow tool needs sacct but slurm accounting is turned off
cause: sacct, sacctmgr, sreport, limits and GPU accounting all need slurmdbd, and this slurm.conf does not use it.
steps:
  - do: "`none` or `(null)` confirms it."
    run: scontrol show config | grep AccountingStorageType
changes:
  - by: user
    do: Use `squeue` or `scontrol show job`, which know a job until about five minutes after it ends, and tell workflow tools to use those.
    basis: suggested
  - by: admin
    do: Set up MariaDB and slurmdbd, then point Slurm at it. Slurm 24.11 stops with CLUSTER ID MISMATCH unless its `clustername` file is first moved aside.
    file: slurm.conf
    set: |
      AccountingStorageType=accounting_storage/slurmdbd
      AccountingStorageHost={dbd_host}
    values:
      dbd_host: the host that runs slurmdbd
      state_dir: StateSaveLocation in slurm.conf
    apply:
      - systemctl stop slurmctld
      - mv {state_dir}/clustername {state_dir}/clustername.old
      - systemctl start slurmctld
    risk: The `clustername` file is what stops two clusters from sharing one state directory. Move it only if slurmctld reports the mismatch.
    undo: Stop slurmctld, put the file back and remove the two settings.
    basis: reproduced
    tested_on: Slurm 24.11
sources:
  - https://github.com/galaxyproject/ansible-slurm/issues/54
  - https://github.com/SchedMD/slurm/blob/master/src/sacct/options.c
examples:
  - Slurm accounting storage is disabled
