title: MPICH fails in MPI_Finalize on libfabric's default provider
match:
  - phrase: OFI poll failed
    with_any: [flush_send_queue]
  - phrase: OFI call tsenddata failed
    with_any: [flush_send_queue]
  - "OFI poll failed (default nic=utun{number}"
cause: The provider that libfabric picked, often on a VPN tunnel or bridge of a Mac, cannot deliver MPICH's last messages. The program's own work has finished.
changes:
  - by: user
    file: job script
    set: export FI_PROVIDER=tcp
    basis: reported
sources:
  - https://github.com/pmodels/mpich/issues/6856
  - https://github.com/mpi4py/mpi4py/issues/671
examples: "flush_send_queue(1034)...........:\nMPIDI_OFI_handle_cq_error(593): OFI poll failed (default nic=bridge100: Input/output error)"
