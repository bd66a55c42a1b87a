title: OpenACC data is not on the GPU
match: clause was not found on device
cause: A `present` or `update` clause names an array that no data region copied to the GPU, or copied with other bounds.
steps:
  - do: Trace transfers to see what is mapped before the failure.
    run: NVCOMPILER_ACC_NOTIFY=31 {program}
changes:
  - by: user
    do: Add an `enter data` directive for the whole array, and pair it with `exit data` before the array is freed.
    basis: suggested
sources: [https://github.com/Nek5000/Nek5000/issues/381, https://github.com/AMReX-Astro/Microphysics/issues/16]
examples: "FATAL ERROR: data in PRESENT clause was not found on device 1: name=rho host:0x7f2a10"
