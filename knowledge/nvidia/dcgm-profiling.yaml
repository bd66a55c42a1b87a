title: DCGM cannot collect its profiling metrics
match:
  - serviced by a module of DCGM that is not currently loaded
  - Profiling is not supported for this group of GPUs
  - third-party Profiling module returned an unrecoverable error
  - profiling metrics cannot be collected in a single pass
weight: warning
cause: The `DCGM_FI_PROF_` fields need a data-centre GPU, DCGM's closed-source profiling module and sole use of the counters. Other metrics still work.
steps:
  - do: See whether the module loaded, and which metrics this GPU offers together.
    run: dcgmi modules -l; dcgmi profile -l
changes:
  - by: admin
    do: Remove the fields that are not listed from the exporter's counters file. Run only one host engine, as root.
    basis: suggested
sources: https://github.com/NVIDIA/DCGM/blob/master/dcgmlib/src/dcgm_errors.c
examples: "Error setting watches. Result: -33: This request is serviced by a module of DCGM that is not currently loaded"
