title: A Slingshot message was sent to a rank that no longer exists
match:
  - PTLTE_NOT_FOUND
  - phrase: Input/output error - CANCELED
    with_any: [OFI poll failed]
gives_way_to: [slurm/job-out-of-memory, mpich/rank-segfault]
cause: The peer's endpoint was closed, nearly always because that rank had crashed, been killed for memory, or exited early. The rank that prints this is only a witness.
steps:
  - do: Search the whole output for the first failure of another rank, and see whether the step ran out of memory.
    run: sacct -j {jobid} -o JobID,State,ExitCode,MaxRSS
changes:
  - by: user
    do: Mend that failure. If there is none, rerun with `FI_LOG_LEVEL=warn` and send the output to the administrators.
    basis: suggested
sources:
  - https://github.com/ofiwg/libfabric/issues/10072
  - https://github.com/ofiwg/libfabric/issues/11307
examples: "OFI poll failed (ofi_events.c:1069:MPIDI_OFI_handle_cq_error:Input/output error - PTLTE_NOT_FOUND)"
