title: Canu cannot tell how this Grid Engine site requests cores and memory
match:
  - Couldn't determine the SGE resource to request memory
  - phrase: Couldn't determine how to request resources
    with_any: [canu, qconf, gridEngine]
  - Find an appropriate Parallel Environment (qconf -spl)
cause: The names differ between sites, and Canu found no single candidate for the memory resource or the parallel environment.
steps:
  - do: List the parallel environments and the memory resources. Prefer a consumable one.
    run: qconf -spl; qconf -sc | grep MEMORY
changes:
  - by: user
    do: Tell Canu the names, leaving the words THREADS and MEMORY as they are.
    file: canu command line
    set: gridEngineResourceOption="-pe {pe} THREADS -l {resource}=MEMORY"
    basis: upstream
sources: https://github.com/marbl/canu/blob/master/src/pipelines/canu/Grid_SGE.pm
examples: "-- WARNING:  Couldn't determine the SGE resource to request memory."
