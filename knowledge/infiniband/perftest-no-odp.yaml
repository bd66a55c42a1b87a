title: The adapter cannot do on-demand paging for this test
match:
  - The device does not support On-Demand Paging
  - "ODP {operation} is not supported for {transport} transport"
  - "ODP is not available on {transport} transport"
cause: perftest was run with `--odp`, and this adapter, driver or transport does not offer it.
steps:
  - do: See what is supported for each transport.
    run: ibv_devinfo -v | grep -A8 odp_caps
changes:
  - by: user
    do: Leave out `--odp`, or choose a listed transport with `-c`.
    basis: suggested
sources: https://github.com/linux-rdma/perftest/blob/master/src/perftest_resources.c
examples: "The device does not support On-Demand Paging."
