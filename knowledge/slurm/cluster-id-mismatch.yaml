title: The cluster's id in the state directory differs from the database's
match:
  - phrase: CLUSTER ID MISMATCH
    with_any:
      - slurmctld
      - ClusterID
      - fatal
  - slurmctld has been started with "ClusterID
cause: Recent releases keep a cluster id in both the `clustername` state file and the accounting database. One of the two was recreated, or slurmctld first ran without slurmdbd.
steps:
  - by: admin
    do: Check that slurmdbd uses the intended database, and see the stored id.
    run: sacctmgr show cluster; cat {state_dir}/clustername
changes:
  - by: admin
    when: this is the right database and no other cluster uses the directory
    do: Move the `clustername` file aside and start slurmctld.
    values: {state_dir: StateSaveLocation in slurm.conf}
    apply:
      - mv {state_dir}/clustername {state_dir}/clustername.old
      - systemctl start slurmctld
    risk: Two clusters sharing one state directory corrupt it.
    undo: Stop slurmctld and put the file back.
    basis: reproduced
    tested_on: Slurm 24.11
sources:
  - https://github.com/SchedMD/slurm/blob/master/src/slurmctld/controller.c
examples:
  - "slurmctld: fatal: CLUSTER ID MISMATCH."
