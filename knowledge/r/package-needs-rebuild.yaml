title: An R package is outdated, damaged or built for another R
match:
  - "was installed before R 4.0.0: please re-install it"
  - "was built before R 3.0.0: please re-install it"
  - "is already loaded, but {operator} {version} is required"
  - "is being loaded, but {operator} {version} is required"
  - "lazy-load database '{path}' is corrupt"
cause: A library early in `.libPaths()` holds a copy from another R or an older release, or the package was reinstalled while this session had it loaded.
steps:
  - do: See which copy is found.
    run: Rscript -e '.libPaths(); find.package("{package}")'
changes:
  - by: user
    do: Reinstall the named package in a fresh R session, while no job uses it. Keep a separate `R_LIBS_USER` for each R version, conda environment and container.
    basis: suggested
sources:
  - https://github.com/wch/r-source/blob/trunk/src/library/base/R/namespace.R
  - https://github.com/wch/r-source/blob/trunk/src/main/serialize.c
examples: "namespace ‘rlang’ 1.0.2 is already loaded, but >= 1.1.0 is required"
