title: R has not been told which CRAN mirror to use
match:
  - "trying to use CRAN without setting a mirror"
cause: A script cannot ask which mirror to use, so `install.packages` needs to be given one.
changes:
  - by: user
    do: Install once on a login node with `install.packages("NAME", repos = "https://cloud.r-project.org")`, and keep only `library()` in jobs.
    basis: suggested
sources: https://github.com/wch/r-source/blob/trunk/src/library/utils/R/packages.R
examples: "Error in contrib.url(repos, type) :\n  trying to use CRAN without setting a mirror"
