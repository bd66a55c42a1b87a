title: The job's nodes have different numbers of usable NICs
match: OFI has a different number of nics available
cause: MPICH spreads traffic over all NICs and needs the same number on every node. One is down, or the node types are mixed.
changes:
  - by: user
    do: Use one NIC, and report the node that lacks one.
    file: job script
    set: export MPIR_CVAR_CH4_OFI_MAX_NICS=1
    basis: suggested
sources:
  - https://github.com/pmodels/mpich/blob/main/src/mpid/ch4/netmod/ofi/errnames.txt
  - https://github.com/pmodels/mpich/blob/main/src/mpid/ch4/netmod/ofi/ofi_init.c
examples: "OFI has a different number of nics available on different notes (3 on this node and 4 elsewhere)"
