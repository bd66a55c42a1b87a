title: R has no package repository that it can reach
match:
  - "trying to use CRAN without setting a mirror"
  - phrase: "unable to access index for repository"
    with_any: [is not available, cannot open URL]
cause: A script cannot ask which mirror to use, and compute nodes often have no internet access.
changes:
  - by: user
    do: Install once on a login node with `install.packages("NAME", repos = "https://cloud.r-project.org")`, and keep only `library()` in jobs.
    basis: suggested
sources: https://github.com/wch/r-source/blob/trunk/src/library/utils/R/packages.R
examples: "Error in contrib.url(repos, type) :\n  trying to use CRAN without setting a mirror"
