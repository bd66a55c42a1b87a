title: libfabric could not register a buffer with the network adapter
match:
  - OFI memory registration failed
  - OFI call mr_reg failed
  - "fi_mr_reg failed"
  - "fi_mr_reg(buf={arguments...}) failed"
  - "fi_mr_regattr({arguments...}) failed"
  - "fi_mr_enable failed"
  - "Memory registration limit exceeded"
  - "Unable to register MR of {size} bytes"
  - "Could not register dmabuf fd"
  - "fi_mr_reg(): {place}, ret={code} (Cannot allocate memory)"
cause: The locked-memory limit or the adapter's table is used up, the buffer is invalid, or it is GPU memory that this provider cannot map.
steps:
  - do: Inside a job, this should print `unlimited`; if not, ask the administrators to raise it for the batch daemon.
    run: ulimit -l
changes:
  - by: user
    when: it is unlimited
    do: Free MPI windows that are done with, and rule out the registration cache, at some cost in speed.
    file: job script
    set: export FI_MR_CACHE_MAX_COUNT=0
    basis: suggested
sources:
  - https://github.com/ofiwg/libfabric/blob/main/man/fi_mr.3.md
  - https://github.com/pmodels/mpich/blob/main/src/mpid/ch4/netmod/ofi/errnames.txt
  - https://github.com/mercury-hpc/mercury/blob/master/src/na/na_ofi.c
examples: "MPIDI_OFI_send_normal(372): OFI memory registration failed (ofi_send.h:372:MPIDI_OFI_send_normal:Cannot allocate memory)"
