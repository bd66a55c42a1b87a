title: A BeeGFS service finds an empty storage directory
match:
  - Found uninitialized storage target directory
  - Storage directory not initialized and initialization has been disabled
  - "No metadata storage directory specified"
  - "No storage target directories defined"
cause: The target's disk is not mounted, or the target was never set up. The check keeps an empty directory from replacing real data.
steps:
  - by: admin
    do: See whether the disk is mounted and holds `format.conf`.
    run: findmnt -T {directory}; ls {directory}
changes:
  - by: admin
    do: Mount the disk and restart the service. Only for a new target, run `beegfs-setup-storage` or `beegfs-setup-meta`.
    basis: suggested
sources: https://github.com/ThinkParQ/beegfs/blob/master/storage/source/app/App.cpp
examples: "Found uninitialized storage target directory and initialization has been disabled: /data/st1"
