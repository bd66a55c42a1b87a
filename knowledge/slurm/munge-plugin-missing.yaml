title: Slurm was built without MUNGE support
match:
  - Couldn't find the specified plugin name for auth/munge
  - Couldn't find the specified plugin name for cred/munge
  - Couldn't find the specified plugin name for crypto/munge
  - cannot find auth plugin for auth/munge
  - cannot find cred plugin for cred/munge
  - cannot find crypto plugin for crypto/munge
  - unable to locate munge installation
gives_way_to:
  - slurm/plugin-dir-wrong
  - slurm/plugin-version-mismatch
cause: The MUNGE headers were absent when Slurm was configured, so the plugin was skipped. In a container, the plugin directory may simply not be there.
steps:
  - do: Look for the plugin.
    run: find /usr /opt -name auth_munge.so 2>/dev/null
changes:
  - by: admin
    do: Install `munge-devel` or `libmunge-dev`, then configure, rebuild and reinstall Slurm. Old RPM builds ship it separately as `slurm-munge`.
    basis: suggested
sources:
  - https://github.com/SchedMD/slurm/blob/master/auxdir/x_ac_munge.m4
  - https://github.com/mknoxnv/ubuntu-slurm/issues/3
examples:
  - "slurmctld: error: Couldn't find the specified plugin name for auth/munge looking at all files"
