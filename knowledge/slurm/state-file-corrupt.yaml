title: A saved state file is truncated or damaged
match:
  - Incomplete job state save file
  - Incomplete node data checkpoint file
  - Incomplete partition data checkpoint file
  - Incomplete reservation data checkpoint file
  - Incomplete last_config_lite checkpoint file
  - Incomplete assoc usage state file
  - Incomplete assoc mgr state file
  - Incomplete trigger data checkpoint file
  - "Invalid job data checkpoint file"
  - "Incomplete fed_mgr state file"
  - "Incomplete priority last decay file"
  - "Incomplete front_end node data checkpoint file"
  - "Check file system serving StateSaveLocation as that directory may be missing"
  - "Incomplete last_tres state file"
  - "No more node data will be processed from the checkpoint file"
  - "No more partition data will be processed from the checkpoint file"
unless:
  - Could not open node state file
  - Could not open job state file
  - Could not open trigger state file
  - Could not open reservation state file
symptoms:
  - slurmctld will not start after a power cut or full disk
  - slurm controller fails reading its saved state after a crash
cause: slurmctld could not read a state file to its end, usually after a full disk or a crash during a write.
steps:
  - by: admin
    do: Check for a full disk, and for an empty file beside a good `.old` copy.
    run: df -h {state_dir}; ls -l {state_dir}
changes:
  - by: admin
    do: Copy the whole directory somewhere safe, replace the damaged file with its `.old` copy, and start slurmctld.
    basis: suggested
  - by: admin
    when: there is no good copy
    do: Start once with `slurmctld -i`, which skips what it cannot read.
    risk: Jobs or node states in the damaged part are lost.
    undo: Stop slurmctld and restore your copy of the directory.
    basis: upstream
sources:
  - https://github.com/SchedMD/slurm/blob/master/src/slurmctld/job_mgr.c
  - https://github.com/SchedMD/slurm/blob/master/src/slurmctld/node_mgr.c
examples:
  - "slurmctld: fatal: Incomplete job state save file, start with '-i' to ignore this."
