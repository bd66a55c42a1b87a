title: Intel MPI does not know one of your I_MPI_ variables
role: harmless
match:
  - "MPI startup(): {variable} environment variable is not supported"
  - To check the list of supported variables, use the impi_info utility
  - "variable has been deprecated or removed from the product, its value is ignored"
cause: The name is misspelt or belongs to an older release, and is often set by a module or a vendor's script. It is ignored, which is harmless unless you relied on it.
steps:
  - do: List the names that this release knows.
    run: impi_info
changes:
  - by: user
    do: Unset the variable, or use its successor.
    basis: reported
sources: https://github.com/ComputeCanada/software-stack-config/pull/15
examples: "MPI startup(): I_MPI_FALLBACK environment variable is not supported."
