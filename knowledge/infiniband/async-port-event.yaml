title: An RDMA port or adapter failed under a running job
match:
  - "IB Async event on {device}: port error"
  - "IB Async event on {device}: local catastrophic error"
  - IBV_EVENT_PORT_ERR
  - IBV_EVENT_DEVICE_FATAL
  - "Got async event : port error"
  - "async event: port error"
  - phrase: "async fatal event: local catastrophic error"
    with_any: ["NCCL"]
  - phrase: "local catastrophic error"
    with_any: ["async event", "mlx5", "mlx4"]
  - "Got non-fatal async event: port error"
cause: The link went down or the adapter reset while the job was using it. The program is not at fault.
steps:
  - do: On that node, see whether the port has come back and what the kernel logged.
    run: ibstat; dmesg -T | grep -i mlx | tail
changes:
  - by: user
    do: Resubmit without that node, and send its name and the time to the administrators so that they can check the cable and switch port.
    basis: suggested
sources:
  - https://github.com/openucx/ucx/blob/master/src/uct/ib/base/ib_device.c
  - https://github.com/linux-rdma/rdma-core/blob/master/libibverbs/enum_strs.c
  - "https://github.com/NVIDIA/nccl/blob/v2.18.5-1/src/transport/net_ib.cc"
examples: "ib_device.c:475 UCX  WARN  IB Async event on mlx5_0: port error on port 1"
