title: MPI over UCX is using Ethernet and not the fast fabric
symptoms:
  - MPI with UCX is very slow between nodes, osu_bw shows only Ethernet speed on an InfiniBand cluster
  - UCX uses tcp instead of InfiniBand inside the container
  - ucx_info -d shows no mlx5 or rc transports
  - UCX does not pick the Mellanox device and falls back to TCP
  - conda UCX has no InfiniBand support and transfers are slow
cause: UCX falls back to TCP without a word when it was built without verbs, cannot load the adapter's library, or sees no active port.
steps:
  - do: Where the job runs, look for `rc_mlx5` or `rc_verbs`. `UCX_LOG_LEVEL=info` shows what a job chose.
    run: ucx_info -d | grep Transport | sort -u; ibv_devinfo -l
changes:
  - by: user
    do: Use a UCX built `--with-verbs`. In a container, install rdma-core with its providers and pass /dev/infiniband in.
    basis: upstream
sources: https://github.com/openucx/ucx/blob/master/docs/source/faq.md
