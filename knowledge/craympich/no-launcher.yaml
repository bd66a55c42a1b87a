title: A Cray MPI program was started without the system's launcher
match:
  - "PMI2 init failed: 1"
  - _pmi_alps_init returned -1
  - alps_app_lli_put_request failed
gives_way_to: [craympich/pmi-port-in-use, craympich/pmi-bootstrap-barrier]
cause: On Cray XC systems MPI_Init works only under `srun` or `aprun` on compute nodes. On a login node, even importing a Python package that loads mpi4py or parallel HDF5 aborts.
changes:
  - by: user
    do: Run it through the launcher inside a job, even for one process. For login-node work, use a build without MPI.
    basis: suggested
sources:
  - https://github.com/dfm/emcee/issues/228
  - https://github.com/llnl/LaunchMON/issues/35
examples: "MPID_Init(647).......:  PMI2 init failed: 1"
