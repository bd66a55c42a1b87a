title: The launcher gave PSM no job key
match:
  - Error obtaining unique transport key from
  - orte_precondition_transports not present in
cause: On Omni-Path and TrueScale, all ranks share a key that mpirun makes. A program started directly, or by srun with an older Open MPI, does not get one.
changes:
  - by: user
    do: Start the program with `mpirun`, even for one rank. On one node, `OMPI_MCA_pml=ob1` also avoids it.
    basis: suggested
sources:
  - https://github.com/open-mpi/ompi/blob/v4.1.8/ompi/mca/mtl/psm/help-mtl-psm.txt
  - https://github.com/open-mpi/ompi/blob/v5.0.8/ompi/mca/mtl/psm2/help-mtl-psm2.txt
examples: "Error obtaining unique transport key from ORTE (orte_precondition_transports not present in\nthe environment)."
