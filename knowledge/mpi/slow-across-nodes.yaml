title: MPI is much slower on several nodes than on one
symptoms:
  - my MPI job is slower on two nodes than on one node
  - MPI bandwidth over InfiniBand is as low as gigabit Ethernet and latency is high
cause: The traffic is probably going over TCP, as with a distribution, conda or container MPI that lacks the fabric's support. Otherwise the problem is too small for that many ranks.
steps:
  - do: Measure between two nodes. A fast fabric gives 1 to 3 microseconds; 15 or more means TCP.
    run: mpirun -np 2 --map-by node osu_latency
changes:
  - by: user
    do: Build with the site's MPI module. With Open MPI, add `--mca pml ucx` so that it fails instead of falling back, and check `ibstat` on the nodes.
    basis: upstream
sources: https://github.com/open-mpi/ompi/blob/v5.0.8/docs/tuning-apps/networking/ib-and-roce.rst
