title: LNet peers disagree on their RDMA settings
match:
  - phrase: queue depth too large
    with_any: [LNet, kiblnd]
  - phrase: incompatible queue depth
    with_any: [LNet, kiblnd]
  - phrase: max_frags {count} too large
    with_any: [LNet, kiblnd]
  - phrase: incompatible max_frags
    with_any: [LNet, kiblnd]
cause: "`peer_credits` or `map_on_demand` of `ko2iblnd` differ between the nodes."
steps:
  - by: admin
    do: Compare the tunables on both.
    run: lnetctl net show -v
changes:
  - by: admin
    do: Give clients, routers and servers the same options in `/etc/modprobe.d/ko2iblnd.conf`, then reload LNet.
    basis: suggested
sources: https://github.com/lustre/lustre-release/blob/master/lnet/klnds/o2iblnd/o2iblnd_cb.c
examples: "LNetError: 77:0:(o2iblnd_cb.c:2300:kiblnd_passive_connect()) Can't accept conn from 10.0.0.44@o2ib, queue depth too large: 128 (<=8 wanted)"
