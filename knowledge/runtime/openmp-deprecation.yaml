title: OpenMP says that a nesting setting is deprecated
role: harmless
match:
  - "omp_set_nested routine deprecated"
  - "OMP_NESTED variable deprecated"
cause: A library uses the older way to allow nested threads. It still works, and results are not affected. `KMP_WARNINGS=0` hides the line.
sources: https://github.com/MouseLand/suite2p/issues/597
examples: "OMP: Info #276: omp_set_nested routine deprecated, please use omp_set_max_active_levels instead."
