title: sacct shows no jobs
symptoms:
  - sacct prints only the header, the job history is empty although jobs have run
  - finished slurm jobs do not appear in sacct
  - sreport shows no usage at all
  - sacct returns nothing for any job, even with a start time
  - slurmdbd is running but no jobs are recorded in the database
  - slurm accounting has no records of completed jobs
  - enabled slurm accounting and ran jobs but sacct gives just header lines
  - slurm job table in mysql stays empty
cause: By default sacct shows only your own jobs since midnight. If a wider query is empty too, slurmctld never registered with slurmdbd, often because it started first.
steps:
  - do: Widen the query.
    run: sacct -a -X -S now-30days
  - do: An empty `ControlHost` means that the controller is not registered.
    run: sacctmgr show cluster
changes:
  - by: admin
    do: With slurmdbd running and the cluster added, restart the controller, and order its unit after slurmdbd.
    apply: systemctl restart slurmctld
    basis: reported
sources:
  - https://github.com/clusterinthecloud/ansible/issues/10
