title: The PSM2 library does not match the hfi1 driver or its peers
match:
  - PSM2 and driver version mismatch
  - CUDA version of hfi1 driver is loaded with non-CUDA version of psm2 library
  - Please upgrade PSM2 or set PSM2_ADDR_FMT=1
  - Incompatible PSM version
  - "The max epid version supported in this version of PSM2"
  - "Unknown version of EPID"
  - "not same as driver major"
  - "Connect protocol ({versions}) is obsolete and incompatible"
cause: The libpsm2 that the program loads, perhaps from a container or conda, comes from another release than the node's driver or other nodes' library.
steps:
  - do: See which copy is loaded, and compare across nodes.
    run: ldconfig -p | grep psm2; modinfo hfi1 | head -3
changes:
  - by: admin
    do: Install the driver and library from one Omni-Path release on all nodes, both with CUDA or both without. Containers should use the host's library.
    basis: suggested
sources:
  - https://github.com/cornelisnetworks/opa-psm2/blob/master/psm_context.c
  - https://github.com/cornelisnetworks/opa-psm2/blob/master/psm_hal_gen1/opa_service_gen1.c
examples: "FATAL ERROR: CUDA version of hfi1 driver is loaded with non-CUDA version of psm2 library."
