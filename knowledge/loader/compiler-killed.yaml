title: The compiler was killed for using too much memory
match:
  - "Killed signal terminated program"
  - "internal compiler error: Killed (program"
  - "ld terminated with signal 9"
  - "virtual memory exhausted: Cannot allocate memory"
  - "mcpcom, terminated by kill signal"
  - "fortcom, terminated by kill signal"
  - "xfortcom, terminated by kill signal"
  - phrase: "died due to signal 9 (Kill signal)"
    with_any: [nvcc, cicc, ptxas, cudafe]
  - "Fatal compilation error: Out of memory asking for"
symptoms:
  - make -j dies halfway on the login node without a compile error
  - compiler is killed while building large C++ or CUDA files
cause: Parallel compilations together exceeded the memory allowed on the login node or in the job. A bare `make -j`, and Ninja by default, start very many.
changes:
  - by: user
    do: Build in a job with 2 GB or more for each compilation, and limit them with `make -j4`. For pip builds, set these.
    apply: export MAX_JOBS=4 CMAKE_BUILD_PARALLEL_LEVEL=4
    basis: suggested
sources:
  - https://github.com/hoytech/strfry/issues/41
  - https://github.com/opensim-org/opensim-core/issues/3303
  - https://github.com/JCSDA/spack-stack/blob/develop/doc/source/KnownIssues.rst
  - https://github.com/argonne-lcf/user-guides/blob/main/docs/polaris/system-updates.md
  - https://github.com/geoschem/geos-chem-shared-docs/blob/main/supplemental-guides/error-guide.rst
examples:
  - "c++: fatal error: Killed signal terminated program cc1plus"
  - "icpc: error #10106: Fatal error in /opt/intel/bin/intel64/mcpcom, terminated by kill signal"
  - "nvcc error   : 'cicc' died due to signal 9 (Kill signal)"
  - "Fatal compilation error: Out of memory asking for 73728."
