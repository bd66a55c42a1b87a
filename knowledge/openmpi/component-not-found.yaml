title: A requested Open MPI component is not installed or cannot load
weight: broad
match:
  - A requested component was not found, or was unable to be opened
  - stopped checking at the first component that it did not find
  - help-mca-base.txt / find-available:not-valid
  - mca_bml_base_open() failed
cause: A setting asks for the `Component` shown, which this build lacks or whose library is missing on the node. Old scripts are typical, since `openib` and `pt2pt` are gone in version 5.
steps:
  - do: List what exists, and find who asks for the missing one.
    run: ompi_info | grep -E 'MCA (btl|pml|mtl|osc)'; env | grep _MCA_
changes:
  - by: user
    do: Remove the name from `--mca`, the `OMPI_MCA_*` variable or `mca-params.conf`, and let Open MPI choose. If you need it, load a build that has it, such as one configured `--with-ucx`.
    apply: unset OMPI_MCA_{framework}
    basis: reproduced
    tested_on: Open MPI 5.0
sources: https://github.com/open-mpi/ompi/blob/v4.1.8/opal/mca/base/help-mca-base.txt
examples: "A requested component was not found, or was unable to be opened.  This\nmeans that this component is either not installed or is unable to be\nFramework: btl\nComponent: openib"
