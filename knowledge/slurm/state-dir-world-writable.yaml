title: A Slurm directory is world-writable
weight: warning
match:
  - DIRECTORY IS WORLD WRITABLE
  - SEVERE SECURITY VULERABILTY
  - phrase: SEVERE SECURITY VULNERABILITY
    with_any:
      - CORRECT FILE PERMISSIONS
cause: Anyone who can write to `StateSaveLocation` or `PluginDir` can run code as other users. /tmp and `chmod 777` both trigger this banner.
steps:
  - do: See which directories these are.
    run: scontrol show config | grep -E 'StateSaveLocation|PluginDir'
changes:
  - by: admin
    when: the directory is Slurm's own; from a shared one such as /tmp, stop slurmctld and move the state instead
    do: Use a dedicated state directory owned by `SlurmUser` with mode 0755, and keep the plugin directory writable by root only.
    apply: chmod 0755 {state_dir}
    risk: Run on /tmp or another shared directory, this locks every other program out of it.
    undo: Restore the old mode, which is 1777 for /tmp.
    basis: reproduced
    tested_on: Slurm 24.11
sources:
  - https://github.com/SchedMD/slurm/blob/master/src/slurmctld/read_config.c
examples:
  - "error: ### StateSaveLocation DIRECTORY IS WORLD WRITABLE ###"
