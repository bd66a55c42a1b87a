title: The compiler was killed for using too much memory
match:
  - "Killed signal terminated program"
  - "internal compiler error: Killed (program"
  - "ld terminated with signal 9"
  - "virtual memory exhausted: Cannot allocate memory"
cause: Parallel compilations together exceeded the memory allowed on the login node or in the job. A bare `make -j`, and Ninja by default, start very many.
changes:
  - by: user
    do: Build in a job with 2 GB or more for each compilation, and limit them with `make -j4`. For pip builds, set these.
    apply: export MAX_JOBS=4 CMAKE_BUILD_PARALLEL_LEVEL=4
    basis: suggested
sources:
  - https://github.com/hoytech/strfry/issues/41
  - https://github.com/opensim-org/opensim-core/issues/3303
examples: "c++: fatal error: Killed signal terminated program cc1plus"
