title: A kernel on an AMD GPU used an invalid address
match:
  - Memory access fault by GPU node
  - HSA_STATUS_ERROR_MEMORY_APERTURE_VIOLATION
  - HSA_STATUS_ERROR_MEMORY_FAULT
  - hipErrorIllegalAddress
  - "HIP error: an illegal memory access was encountered"
cause: This is the GPU's segmentation fault, from a bad index, freed memory, or a host pointer used on the device.
steps:
  - do: Rerun like this. The last kernel logged is the one at fault.
    run: AMD_SERIALIZE_KERNEL=3 AMD_LOG_LEVEL=3 {program}
changes:
  - by: user
    do: Mend that access, and run with the ROCm version that built the program.
    basis: suggested
  - by: user
    when: the code relies on unified memory on an Instinct GPU
    do: Let the GPU fault host pages in.
    file: job script
    set: export HSA_XNACK=1
    basis: suggested
sources: [https://github.com/ROCm/legacy-rocm-build/issues/2804, https://github.com/olcf/olcf-user-docs/blob/master/systems/crusher_quick_start_guide.rst]
examples: "Memory access fault by GPU node-4 (Agent handle: 0x55d0c0) on address 0x7f2a10000000. Reason: Page not present or supervisor privilege."
