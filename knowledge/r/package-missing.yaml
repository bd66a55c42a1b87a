title: The R that runs the job lacks a package
weight: broad
match:
  - phrase: "there is no package called"
    unless: [npm, pip install, pypi, apt install, yum install, any more, anymore]
cause: Each minor version of R has its own personal library. The job uses another R than the one that you installed with, or does not see that library.
steps:
  - do: Run this in the job and where the package loads, and compare.
    run: Rscript -e 'R.version.string; .libPaths()'
changes:
  - by: user
    do: Load the same R module in the job, and install the package with it on a login node. Name a library of your own like this.
    file: job script
    add: export R_LIBS_USER={directory}
    values: {directory: the folder that holds your packages}
    basis: suggested
sources: https://github.com/wch/r-source/blob/trunk/src/library/base/R/library.R
examples: "Error in library(dplyr) : there is no package called ‘dplyr’"
