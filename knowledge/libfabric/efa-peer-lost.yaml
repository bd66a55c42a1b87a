title: An EFA peer stopped answering
weight: broad
match:
  - Unresponsive remote (was previously responsive)
  - typically encountered when the peer process is no longer present
  - likely due to the peer process no longer being present
  - Bad queue pair (QP) number
  - phrase: Unresponsive receiver
    with_any: [efa, NET/OFI, libfabric]
cause: The process at the other end has gone, or its instance has failed or been reclaimed.
steps:
  - do: Find the peer's host id in the message, and read that instance's output and status checks for the first failure.
changes:
  - by: user
    do: Mend that rank's crash, or replace the instance. If no message ever got through, check that the security group allows all traffic to and from itself.
    basis: upstream
sources:
  - https://github.com/ofiwg/libfabric/blob/main/prov/efa/src/efa_strerror.c
  - https://github.com/ofiwg/libfabric/blob/main/prov/efa/src/efa_errno.h
examples: "libfabric:4410::efa:cq: err: 5, message: Unresponsive remote (was previously responsive)"
