title: ClusterName differs from the name in the saved state
match:
  - phrase: CLUSTER NAME MISMATCH
    with_any:
      - slurmctld
      - ClusterName
      - fatal
  - from the state files in StateSaveLocation
  - Running multiple clusters from a shared StateSaveLocation
gives_way_to:
  - slurm/cluster-id-mismatch
symptoms:
  - slurmctld will not start after I renamed the cluster
  - changed ClusterName and the slurm controller exits at once
cause: slurmctld refuses state saved under another cluster name. `ClusterName` was changed, perhaps after a first start with the sample file, or two clusters share one directory.
steps:
  - by: admin
    do: Compare the two names.
    run: grep -i ^ClusterName /etc/slurm/slurm.conf; cat {state_dir}/clustername
changes:
  - by: admin
    when: the change was a mistake
    do: Put the old name back in slurm.conf, or give this cluster its own `StateSaveLocation`.
    file: slurm.conf
    set: ClusterName={old_name}
    basis: reproduced
    tested_on: Slurm 24.11
  - by: admin
    when: the rename is intended
    do: Move the `clustername` file out of the state directory and start slurmctld.
    risk: Accounting treats the new name as a new cluster, without the old associations.
    undo: Restore the file and the old name.
    basis: upstream
sources:
  - https://github.com/SchedMD/slurm/blob/master/src/slurmctld/controller.c
examples:
  - "slurmctld: fatal: CLUSTER NAME MISMATCH."
