title: The repository has no such package for this R
weight: broad
match:
  - "not available for this version of R"
  - "not available (for R version"
cause: The package needs a newer R than the one loaded, is on Bioconductor or GitHub, was archived, or is misspelt (case counts).
changes:
  - by: user
    do: Load a newer R module. Use `BiocManager::install()` for Bioconductor, or `remotes::install_version()` for an older release.
    basis: suggested
sources: https://github.com/wch/r-source/blob/trunk/src/library/utils/R/packages2.R
examples: "Warning message:\npackage ‘Matrix’ is not available for this version of R"
