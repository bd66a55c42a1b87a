title: A rank crashed inside the shared-memory transport
weight: broad
match:
  - phrase: mca_btl_vader_poll_handle_frag
    with_any: [Segmentation fault, SIGSEGV, Address not mapped]
  - phrase: mca_btl_vader_check_fboxes
    with_any: [Segmentation fault, SIGSEGV, Address not mapped]
cause: Some Open MPI releases from 2.1 to 4.0 had faults in the `vader` transport that show as random crashes or hangs. A program that overwrites memory can end in the same place.
steps:
  - do: Rerun with `--mca btl self,tcp`. If the crash goes away, suspect the library.
    run: mpirun --version
changes:
  - by: user
    do: Rebuild with a current Open MPI, and keep the slower `--mca btl self,tcp` until then.
    basis: suggested
sources:
  - https://github.com/open-mpi/ompi/issues/5375
  - https://github.com/open-mpi/ompi/issues/5842
  - https://github.com/open-mpi/ompi/issues/7642
examples: "Signal: Segmentation fault (11)\n[ 2] /opt/ompi/lib/openmpi/mca_btl_vader.so(mca_btl_vader_poll_handle_frag+0x1a)"
