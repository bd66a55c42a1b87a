title: Slingshot could not deliver a message
match:
  - Input/output error - UNDELIVERABLE
  - phrase: UNDELIVERABLE
    with_any: [OFI poll failed, cxip_, NET/OFI]
cause: The NIC gave up retrying. The peer's node, NIC or link failed, or the peer was flooded.
steps:
  - do: Look for a node failure or an earlier crash in the job. Send the job id and time to the administrators, who can see link flaps.
changes:
  - by: user
    do: Resubmit, leaving out any node that keeps appearing (`--exclude`).
    basis: suggested
  - by: user
    when: it recurs on healthy nodes
    file: job script
    set: export FI_CXI_RX_MATCH_MODE=software
    basis: reported
sources:
  - https://github.com/quokka-astro/quokka/issues/353
  - https://github.com/BLAST-WarpX/warpx/issues/4234
examples: "MPIDI_OFI_handle_cq_error(1067): OFI poll failed (ofi_events.c:1069:MPIDI_OFI_handle_cq_error:Input/output error - UNDELIVERABLE)"
