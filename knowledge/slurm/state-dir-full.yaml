title: The controller cannot write to its state directory
match:
  - I/O error writing script/environment to file
  - Can't save state, create file
  - Can't save state, error creating file
  - job_state.new, No space left on device
  - node_state.new, No space left on device
gives_way_to:
  - slurm/state-dir-permissions
symptoms:
  - slurmctld stopped accepting jobs when the head node's disk filled up
  - nobody can submit slurm jobs since the controller's disk filled
  - slurmctld stops when /var on the head node is full
cause: slurmctld stores each job's script and environment under `StateSaveLocation`. That file system is full, out of inodes or read-only, so submissions fail for everyone. It is not your quota.
steps:
  - do: Tell the administrators, with this path.
    run: scontrol show config | grep StateSaveLocation
  - by: admin
    do: On the controller, check space and inodes. Logs or the database often fill a shared root file system.
    run: df -h {state_dir}; df -i {state_dir}
changes:
  - by: admin
    do: Free disk space without touching the state files, rotate the logs, and give the state directory a file system of its own.
    basis: reported
sources:
  - https://github.com/ArjunaCluster/ArjunaUsers/issues/212
  - https://github.com/SchedMD/slurm/blob/master/src/common/slurm_errno.c
examples:
  - "sbatch: error: Batch job submission failed: I/O error writing script/environment to file"
