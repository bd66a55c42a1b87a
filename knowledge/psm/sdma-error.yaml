title: The Omni-Path driver could not carry out a DMA send
weight: broad
match:
  - SDMA completion error
  - Unhandled error in TID Update
  - "Unhandled error in writev()"
cause: The hfi1 driver could not pin or transfer a large message's buffer. The locked-memory limit is low, the buffer is invalid, or the adapter or driver has a fault.
steps:
  - do: Inside the job, check the limit and look for driver errors.
    run: ulimit -l; dmesg -T | grep hfi1 | tail
changes:
  - by: user
    do: Check the buffer and count of the failing call. If one node keeps appearing, leave it out and report it.
    basis: suggested
  - by: admin
    do: Make memlock unlimited for jobs, and install the driver and libpsm2 from one release.
    basis: suggested
sources:
  - https://github.com/cornelisnetworks/opa-psm2/blob/master/ptl_ips/ips_proto.c
  - https://github.com/cornelisnetworks/opa-psm2/blob/master/ptl_ips/ips_tidcache.c
examples: "cn04.411Unhandled error in TID Update: Bad address"
