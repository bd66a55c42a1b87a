title: The disk belongs to another Lustre target
match:
  - "Trying to start OBD {target} using the wrong disk"
  - "Were the /dev/ assignments rearranged"
cause: The name recorded on the disk is not that of the target being started. Device names changed, or the target was renamed or restored from another.
steps:
  - by: admin
    do: See which target the device holds. Do not reformat it.
    run: tunefs.lustre --dryrun {device}
changes:
  - by: admin
    do: Mount targets by label or by a stable multipath name.
    basis: suggested
sources: https://github.com/lustre/lustre-release/blob/master/lustre/target/tgt_lastrcvd.c
examples: "LustreError: Trying to start OBD work-OST0001_UUID using the wrong disk work-OST0002_UUID."
