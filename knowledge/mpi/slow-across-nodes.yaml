title: MPI is much slower on several nodes than on one
symptoms:
  - my MPI job is slower on two nodes than on one node
  - MPI bandwidth over InfiniBand is as low as gigabit Ethernet and latency is high
  - MPI application does not scale beyond a single node
  - MPI traffic seems to go over Ethernet or TCP instead of InfiniBand
  - adding a second node makes the simulation take longer
  - osu_latency or IMB pingpong between nodes is far worse than expected
  - poor multi-node MPI performance on our cloud VMs with InfiniBand or EFA
  - conda or apt MPI is far slower across nodes than the cluster module
  - MPI is not using the Mellanox or Omni-Path interconnect
  - MPI bandwidth test between two nodes gives only about 100 MB/s
  - we have EDR or HDR but MPI runs at gigabit speed
  - OpenFOAM, WRF or GROMACS scales within a node and badly across nodes
  - inter-node MPI communication dominates the run time
  - two nodes over 10GbE or gigabit Ethernet are slower than one
  - a time step takes seconds longer on 2 nodes with conda's openmpi
cause: Most often the traffic goes over TCP, because a distribution, conda or container MPI or a cloud image lacks the fabric's drivers. Otherwise the ranks are badly placed, one node or link is slow, or the problem is too small for that many ranks.
steps:
  - do: Measure with one rank on each of two nodes (`-ppn 1` for MPICH and Intel MPI). A fast fabric gives 1 to 3 microseconds; 15 or more means TCP, except on AWS EFA, where that is normal.
    run: mpirun -np 2 --map-by node osu_latency
  - do: On a compute node, a port must be Active. `UCX_LOG_LEVEL=info` or `I_MPI_DEBUG=5` then shows which transport a run chose.
    run: ibv_devinfo | grep -E 'hca_id|state'
  - do: Check that the ranks are spread over all the nodes.
    run: mpirun hostname | sort | uniq -c
changes:
  - by: user
    when: the run uses TCP
    do: Build with the site's MPI module, and name the fabric so that it fails instead of falling back. Use `--mca pml ucx` for Open MPI on InfiniBand; for Intel MPI set `FI_PROVIDER` to mlx, psm2 or efa.
    basis: upstream
  - by: admin
    when: no adapter is listed
    do: Install the fabric's driver, rdma-core and UCX or libfabric in the node image. In a cloud, use the vendor's HPC image and one placement group.
    basis: suggested
  - by: user
    when: the latency is good, or the cluster has only Ethernet
    do: Use fewer nodes or a larger problem. Communication outweighs the work that each rank has left.
    basis: suggested
sources:
  - https://github.com/open-mpi/ompi/blob/v5.0.8/docs/tuning-apps/networking/ib-and-roce.rst
  - https://github.com/openucx/ucx/blob/master/docs/source/faq.md
