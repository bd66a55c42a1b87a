title: EFA packets never reach the other instance
match:
  - Unreachable remote - never received a response
  - The peer is not reachable by the EFA device
  - incorrect inbound/outbound security group rules
  - "Remote GID is in a different availability zone"
symptoms:
  - MPI over EFA hangs between two EC2 instances although ssh and TCP work
  - EFA job hangs on two nodes but runs with FI_PROVIDER=tcp
  - fi_pingpong over efa never completes between instances
  - NCCL or MPI on ParallelCluster hangs with EFA and a custom security group
  - MPI hangs at the start with EFA enabled and works without EFA
cause: EFA traffic is not IP. It needs a security group that allows all traffic to and from itself, and both instances in one subnet; an outbound rule for 0.0.0.0/0 is not enough.
steps:
  - do: On each instance, check that the device is there.
    run: fi_info -p efa
changes:
  - by: admin
    do: Add inbound and outbound rules for all traffic whose source and destination is the security group itself, and keep the nodes in one subnet.
    basis: upstream
sources:
  - https://github.com/ofiwg/libfabric/blob/main/prov/efa/src/efa_strerror.c
  - https://github.com/ofiwg/libfabric/blob/main/prov/efa/src/efa_ah.c
examples: "libfabric:4410::efa:cq:efa_rdm_txe_handle_error():737<warn> err: 5, message: Unreachable remote - never received a response"
