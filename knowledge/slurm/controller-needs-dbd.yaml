title: slurmctld cannot start until it has heard from slurmdbd
match:
  - must be up at slurmctld start time
  - for some reason we have no TRES from it
  - Unable to get any information from the state file
  - Association database appears down
  - Still don't know my ClusterID
  - Problem adding tres to the database
  - Retrying initial connection to slurmdbd
  - "Unable to run cache without TRES"
  - "we have less TRES than should be here"
gives_way_to:
  - slurm/dbd-unreachable
  - munge/*
symptoms:
  - slurmctld will not start while slurmdbd is down
  - slurm controller exits on first start since I enabled accounting
cause: At its first start, or after TRES are added, slurmctld has no cached accounting data and needs slurmdbd.
steps:
  - by: admin
    do: This must work from the controller.
    run: sacctmgr show cluster
changes:
  - by: admin
    do: Start the database, then slurmdbd, and slurmctld only once that command answers.
    apply:
      - systemctl start mariadb slurmdbd
      - systemctl restart slurmctld
    basis: upstream
sources:
  - https://github.com/SchedMD/slurm/blob/master/src/slurmctld/controller.c
examples:
  - "slurmctld: fatal: You are running with a database but for some reason we have no TRES from it."
