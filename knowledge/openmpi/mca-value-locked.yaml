title: The site has locked an MCA parameter, so your value was ignored
weight: warning
match:
  - A user-supplied value attempted to override the
  - A user-supplied value attempted to set a variable that is set
cause: The parameter is read-only, or fixed in `openmpi-mca-params-override.conf`. The job runs with the fixed value.
changes:
  - by: user
    do: Remove your setting, or ask the administrators why it is fixed.
    basis: upstream
sources: https://github.com/open-mpi/ompi/blob/v4.1.8/opal/mca/base/help-mca-var.txt
examples: "WARNING: A user-supplied value attempted to set a variable that is set\nin the override variable file (openmpi-mca-params-override.conf)."
