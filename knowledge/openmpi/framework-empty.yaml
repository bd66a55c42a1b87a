title: No component of an Open MPI framework could be opened
weight: broad
match:
  - No components were able to be opened in the {framework} framework
  - none of the installed components can be loaded
  - Although some coll components are available on your system
cause: An MCA setting excludes every usable component, or the plugins cannot be found or loaded on this node.
steps:
  - do: Compare your settings with what is installed.
    run: env | grep -E '_MCA_|OPAL_PREFIX'; ompi_info | grep MCA
changes:
  - by: user
    do: Remove the setting for the framework named. To drop one component, exclude it (`--mca coll ^hcoll`) instead of listing the others.
    basis: upstream
sources:
  - https://github.com/open-mpi/ompi/blob/v4.1.8/opal/mca/base/help-mca-base.txt
  - https://github.com/open-mpi/ompi/blob/v4.1.8/ompi/mca/coll/base/help-mca-coll-base.txt
examples: No components were able to be opened in the btl framework.
