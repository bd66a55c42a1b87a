title: A BeeGFS target is not on the disk that its configuration names
match:
  - "UUID of the file system under the storage target"
  - "UUID of the metadata file system ({uuid}) does not match"
  - "Storage path list and storage UUID list have different sizes"
cause: The file system under the target differs from `storeFsUUID`. The disk is not mounted, two disks swapped places, or the list is out of step with the targets.
steps:
  - by: admin
    do: Compare what is mounted there with the setting.
    run: findmnt -o TARGET,SOURCE,UUID -T {directory}; grep ^storeFsUUID /etc/beegfs/*.conf
changes:
  - by: admin
    do: Mount the right disk, by UUID. Change `storeFsUUID` only if the data was moved on purpose or a target was added.
    basis: suggested
sources:
  - https://github.com/ThinkParQ/beegfs/blob/master/storage/source/app/App.cpp
  - https://github.com/ThinkParQ/beegfs/blob/master/meta/source/app/App.cpp
examples: "UUID of the file system under the storage target /data/t1 (5c1e) does not match the one configured (77ab)"
