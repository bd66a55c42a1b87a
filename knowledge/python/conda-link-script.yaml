title: A conda package's install script failed
weight: broad
match:
  - "post-link script failed for package"
  - "pre-link script failed for package"
  - "failed to execute pre/post link script for"
cause: The package runs a script as it is installed. Such scripts often download data, as Bioconductor's annotation packages do, which fails on nodes without internet access.
steps:
  - do: Repeat the install with `-v` and read the script's own output.
changes:
  - by: user
    do: Create the environment on a login node, after `module purge`, before you submit jobs.
    basis: suggested
sources:
  - https://github.com/mamba-org/mamba/blob/main/libmamba/src/core/link.cpp
  - https://github.com/conda/conda/blob/main/conda/core/link.py
examples: "LinkError: post-link script failed for package bioconda::bioconductor-go.db-3.18.0-r43_0"
