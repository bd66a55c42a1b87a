title: The forced messaging layer finds no usable network
match:
  - PML {pml} cannot be selected
  - No components were able to be opened in the pml framework
  - No available pml components were found
  - mca_pml_base_open() failed
  - help-mca-base.txt / find-available:none found
cause: "`--mca pml ucx` (or `cm`) was forced, but the layer declined on this node. There is no active RDMA device, its library is missing, or UCX offers only TCP and shared memory, which Open MPI 4.1 and later do not accept by default."
steps:
  - do: See UCX's transports, and why it was refused.
    run: ucx_info -d | grep Transport; mpirun -np 1 --mca pml ucx --mca pml_ucx_verbose 10 {program}
changes:
  - by: user
    when: the node has no InfiniBand or RoCE
    do: Remove the forced setting, or choose the built-in layer.
    file: job script
    set: export OMPI_MCA_pml=ob1
    basis: reproduced
    tested_on: Open MPI 5.0
  - by: user
    when: you want UCX all the same
    do: Add `--mca pml_ucx_tls any --mca pml_ucx_devices any`.
    basis: upstream
  - by: user
    when: "`ompi_info` lists no such component"
    do: This Open MPI was built without it, and may be conda's or the system's standing before the site's in `PATH`. Load the site's module last, and check `which mpirun`.
    basis: suggested
sources:
  - https://github.com/open-mpi/ompi/blob/v4.1.8/ompi/mca/pml/base/pml_base_select.c
  - https://github.com/open-mpi/ompi/blob/v4.1.8/opal/mca/common/ucx/common_ucx.c
  - https://github.com/open-mpi/ompi/issues/11669
examples: "[cn04:9921] PML cm cannot be selected"
