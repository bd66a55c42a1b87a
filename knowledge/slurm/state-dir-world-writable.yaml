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
    do: Use a dedicated state directory owned by `SlurmUser` with mode 0755, and keep the plugin directory writable by root only.
    apply: chmod 0755 {state_dir}
    basis: reproduced
    tested_on: Slurm 24.11
sources:
  - https://github.com/SchedMD/slurm/blob/master/src/slurmctld/read_config.c
examples:
  - "error: ### StateSaveLocation DIRECTORY IS WORLD WRITABLE ###"
