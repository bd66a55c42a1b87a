title: The saved state is from an incompatible Slurm release
match:
  - Can not recover {kind} state, incompatible version
  - Can not recover {kind} state, data version incompatible
  - Can not recover last_conf_lite, incompatible version
  - Can not recover {kind} state, incompatible
  - state, incompatible version, got
  - "Can not recover last job ID, incompatible version"
  - "Can't recover trigger state, data version incompatible"
symptoms:
  - slurmctld will not start after skipping several slurm releases
  - cannot start the controller after downgrading slurm
cause: slurmctld reads state only from its own and the last two or three major releases, and never from a newer one. The upgrade skipped too far, or was a downgrade. "Got 0" means an empty file, as after a full disk.
steps:
  - by: admin
    do: Compare the running version with the one that wrote the state, and look for empty files.
    run: slurmctld -V; ls -l {state_dir}
changes:
  - by: admin
    do: Go back to the release that wrote the state and upgrade in supported steps.
    basis: upstream
  - by: admin
    when: the queue can be given up, or only a usage file is empty
    do: Copy the state directory somewhere safe and start once with `slurmctld -i`.
    risk: Whatever cannot be read is lost, including queued and running jobs.
    undo: Stop slurmctld and restore the copy.
    basis: upstream
sources:
  - https://github.com/SchedMD/slurm/blob/master/doc/html/upgrades.shtml
  - https://github.com/SchedMD/slurm/blob/master/src/common/assoc_mgr.c
examples:
  - "slurmctld: fatal: Can not recover assoc_usage state, incompatible version, got 8704 need >= 9472 <= 9984, start with '-i' to ignore this."
