title: Open MPI could not open the Omni-Path or TrueScale adapter
weight: broad
match:
  - was unable to open an endpoint. Please make sure that the network link
  - Initialization of PSM2 library failed
  - Initialization of PSM library failed
  - help-mtl-psm2.txt / unable to open endpoint
  - help-mtl-psm.txt / unable to open endpoint
cause: The `Error` line gives the reason. The link is down or absent, or the adapter's hardware contexts are used up by too many ranks or by other jobs on the node.
steps:
  - do: The port should be Active. Also look for leftover ranks.
    run: ibstat; ps -u $USER
changes:
  - by: user
    do: Run no more ranks than cores, on a node of your own. On one node, or without that hardware, add `--mca pml ob1 --mca mtl ^psm,psm2,ofi`.
    basis: suggested
sources:
  - https://github.com/open-mpi/ompi/blob/v4.1.8/ompi/mca/mtl/psm2/help-mtl-psm2.txt
  - https://github.com/open-mpi/ompi/blob/v4.1.8/ompi/mca/mtl/psm/help-mtl-psm.txt
examples: "PSM2 was unable to open an endpoint. Please make sure that the network link is\nactive on the node and the hardware is functioning."
