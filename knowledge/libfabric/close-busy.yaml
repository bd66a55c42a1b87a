title: MPI_Finalize found network resources still in use
match:
  - OFI domain close failed
  - OFI endpoint close failed
  - "OFI cq close failed"
  - "OFI av close failed"
  - "OFI counter close failed"
  - "OFI fabric close failed"
  - "OFI mr close failed"
  - "OFI stx context close failed"
cause: Something was left open at the end, typically an MPI window or a pending request. The program's own work has finished.
changes:
  - by: user
    do: Call MPI_Win_free on every window and complete all requests before MPI_Finalize.
    basis: suggested
sources: https://github.com/pmodels/mpich/issues/6619
examples: "destroy_vni_context(1101).......: OFI domain close failed (ofi_init.c:1101:destroy_vni_context:Device or resource busy)"
