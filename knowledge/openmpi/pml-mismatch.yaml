title: Ranks chose different messaging layers
match:
  - selected pml {mine}, but peer
  - Failed to receive UCX worker address
  - Failed to receive EP address
  - The OFI MTL was not able to find endpoint information for a remote
cause: Most nodes use the fast network (`ucx` or `cm`), but on one it failed to start, or that node has other hardware, so it fell back to `ob1`. All ranks must agree.
steps:
  - do: Find the node whose port is not Active.
    run: mpirun --map-by ppr:1:node --tag-output ibstat
changes:
  - by: user
    do: Exclude and report that node, or keep the job to one kind of node.
    basis: suggested
  - by: user
    when: the job must span mixed hardware
    do: Use the layer that works everywhere, more slowly.
    file: job script
    set: |
      export OMPI_MCA_pml=ob1
      export OMPI_MCA_btl=self,vader,tcp
    basis: reproduced
    tested_on: Open MPI 4.1
sources:
  - https://github.com/open-mpi/ompi/blob/v4.1.8/ompi/mca/pml/base/pml_base_select.c
  - https://github.com/openucx/ucx/issues/8322
examples: "[cn04:220] [[81,1],3] selected pml ob1, but peer [[81,1],0] on cn01 selected pml ucx"
