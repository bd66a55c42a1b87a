title: A Lustre OST or MDT is full
match:
  - "operation ost_write to node {nid} failed: rc = -28"
  - "operation mds_reint to node {nid} failed: rc = -28"
  - phrase: No space left on device
    with_any: [lustre, lfs df]
  - "operation {operation} to node {nid} failed: rc = -28"
gives_way_to: [slurm/*, htcondor/*, storage/tmp-full, storage/shm-full]
symptoms:
  - lustre says no space but df shows free
  - one lustre OST is full
  - writes to lustre fail for some files though there is room
  - OST usage is very unbalanced in lfs df
  - one OST is nearly full while the rest are half empty
  - lfs df shows very unbalanced OST usage
cause: A write fails as soon as one OST under the file is full, or the MDT is out of inodes, even while `df` shows free space.
steps:
  - do: Look for one target near 100%, in blocks and then inodes. Also check that the failing path is on Lustre.
    run: lfs df -h; lfs df -i
changes:
  - by: user
    do: Delete what you can, and stripe directories for very large files over several OSTs.
    apply: lfs setstripe -c 8 {directory}
    basis: suggested
  - by: admin
    do: Stop new files on the full OST (on the MDS), then move large files off it with `lfs find --ost` and `lfs migrate`.
    apply: lctl set_param osp.{ost}*.max_create_count=0
    risk: The other OSTs fill faster, and migration disturbs programs that have those files open.
    undo: Set `max_create_count` back to its earlier value, usually 20000.
    basis: suggested
sources:
  - https://github.com/NCAR/HPC-Docs/blob/main/docs/storage-systems/glade/lustre.md
  - https://github.com/lustre/lustre-release/blob/master/lustre/ptlrpc/client.c
examples: "cp: error writing '/lustre/alice/run.nc': No space left on device"
