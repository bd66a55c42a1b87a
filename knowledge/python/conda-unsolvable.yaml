title: Conda cannot find or combine the requested packages
match:
  - "PackagesNotFoundError"
  - "ResolvePackageNotFound"
  - "UnsatisfiableError"
  - "Could not solve for environment specs"
  - "The following packages are not available from current channels"
gives_way_to: python/conda-virtual-package
cause: A channel is missing, the versions contradict each other, or the file was exported on another platform with its exact builds.
changes:
  - by: user
    do: Create a fresh environment with few version pins and the channels that the package's instructions name. Export portable files with `conda env export --from-history`.
    basis: suggested
sources: https://github.com/conda/conda/blob/main/docs/source/user-guide/troubleshooting.rst
examples: "PackagesNotFoundError: The following packages are not available from current channels:"
