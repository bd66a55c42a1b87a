title: PSM stopped on an internal assertion
weight: broad
match:
  - "Assertion failure at psm_ep.c"
  - phrase: Assertion failure at
    with_any: [libpsm2.so, libpsm_infinipath.so, ptl_ips, ptl_am, psm_ep.c, psm_mq.c, ips_proto]
unless: [psm3]
cause: The library reached a state that it does not expect. Usually that is a bug in this release or a mismatch with the MPI above it; in mid-run, the program may have overwritten memory.
steps:
  - do: Note the version, and try a small MPI example on one node and on two. If that fails too, your program is not at fault.
    run: rpm -q libpsm2; env | grep ^PSM
changes:
  - by: user
    when: only single-node jobs fail
    do: Set `PSM2_DEVICES=self,shm,hfi`, or do without PSM2 through Open MPI's `--mca pml ob1`.
    basis: suggested
  - by: admin
    do: Update libpsm2 and the driver from one release, and rebuild MPI against them.
    basis: suggested
sources:
  - https://github.com/cornelisnetworks/opa-psm2/blob/master/psm_help.h
  - https://github.com/cornelisnetworks/opa-psm2/blob/master/psm_ep.c
  - https://github.com/open-mpi/ompi/issues/1559
examples: "cn04.411Assertion failure at /build/libpsm2/ptl_ips/ips_proto.c:1877: (scb->payload_size & 0x3) == 0"
