title: GPFS unmounted a file system by force
match:
  - MMFS_SYSTEM_UNMOUNT
symptoms:
  - gpfs disks are down and mmmount fails
cause: GPFS could not reach disks that hold metadata, or could not appoint a file system manager.
steps:
  - by: admin
    do: List the disks that are not up, then the paths to them.
    run: mmlsdisk {filesystem} -e; mmlsnsd -M
changes:
  - by: admin
    do: Restore the NSD servers or SAN paths first, then start the disks and mount.
    apply:
      - mmchdisk {filesystem} start -a
      - mmmount {filesystem} -a
    basis: suggested
sources:
  - http://www.ibm.com/support/knowledgecenter/STXKQY_4.2.1/com.ibm.spectrum.scale.v4r21.doc/bl1pdg_fsunmnt.htm
  - https://www.ibm.com/docs/en/storage-scale/5.2.0?topic=issues-file-system-fails-mount
examples: "mmfs: Error=MMFS_SYSTEM_UNMOUNT, ID=0xC954F85D, Tag=4417"
