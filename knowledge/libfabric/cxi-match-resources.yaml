title: The Slingshot NIC ran out of hardware matching entries
match:
  - LE resources not recovered during flow control
  - Flow control triggered due to failure to append LE
  - Software endpoint mode required
  - "FI_CXI_RX_MATCH_MODE=[hybrid|software] is required"
  - Receive LE resources exhausted
cause: The program has more posted receives or unexpected messages than the NIC can match in hardware.
changes:
  - by: user
    do: Let libfabric fall back to software matching; use `software` if this is not enough.
    file: job script
    set: export FI_CXI_RX_MATCH_MODE=hybrid
    basis: upstream
sources:
  - https://github.com/ofiwg/libfabric/blob/main/prov/cxi/src/cxip_msg_hpc.c
  - https://github.com/E3SM-Project/E3SM/issues/5057
examples: "libfabric:4410:cxi:core:cxip_ux_onload_cb():2657<warn> RXC (0x12:3) PtlTE 9:[Fatal] LE resources not recovered during flow control. FI_CXI_RX_MATCH_MODE=[hybrid|software] is required"
