title: The Slingshot provider logged a warning that jobs survive
role: harmless
match:
  - Unable to free EP object
  - Optimized MR unavailable, fallback to standard MR
  - C_RC_MST_CANCELLED received, ignoring
  - proceeding without network namespace support
cause: An endpoint was still in use when it was closed, or the provider did without an optional feature. Such lines show when libfabric's logging is on, and are harmless if the job carries on.
steps:
  - do: See whether a module or container turned logging on.
    run: env | grep ^FI_LOG
changes:
  - by: user
    do: Unset `FI_LOG_LEVEL` to hide them.
    basis: suggested
sources:
  - https://github.com/ofiwg/libfabric/blob/main/prov/cxi/src/cxip_ep.c
  - https://github.com/VectorInstitute/vector-inference/issues/308
examples: "libfabric:411:1700000000::cxi:ep_ctrl:cxip_ep_close():869<warn> cn04: Unable to free EP object -16 : Device or resource busy"
