title: Several InfiniBand ports use the default subnet prefix
weight: warning
match:
  - There are more than one active ports on host
  - default subnet GID prefix was detected on more than one
  - help-mpi-btl-openib.txt / default subnet prefix
cause: Open MPI tells fabrics apart by their subnet prefix. If both ports lead to the same fabric this is harmless; on separate fabrics, connections will fail.
changes:
  - by: user
    do: Use one port with `--mca btl_openib_if_include mlx5_0:1`, or for a single fabric set `btl_openib_warn_default_gid_prefix` to 0.
    basis: upstream
  - by: admin
    do: Give each separate fabric its own `subnet_prefix` in opensm.conf, during maintenance.
    risk: Every port gets a new GID when the subnet manager restarts, which breaks running jobs and storage mounts on that fabric.
    undo: Restore the old prefix and restart the subnet manager.
    basis: upstream
sources: https://github.com/open-mpi/ompi/blob/v4.1.8/opal/mca/btl/openib/help-mpi-btl-openib.txt
examples: "WARNING: There are more than one active ports on host 'cn04', but the\ndefault subnet GID prefix was detected on more than one of these"
