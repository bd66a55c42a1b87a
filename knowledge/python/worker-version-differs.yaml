title: The workers run another Python than the submitting process
match:
  - does not match interchange version info
  - phrase: unknown opcode
    with_any: [parsl, ipyparallel, dask, cloudpickle]
  - phrase: unsupported pickle protocol
    with_any: [parsl, dask, joblib, mpi4py, slurm, submitit]
cause: Functions and data travel in a form that depends on the Python and package versions, and the job started its workers in a different environment.
steps:
  - do: Compare this on the login node and in the workers' job script.
    run: which python; python --version
changes:
  - by: user
    do: Activate the same environment in the workers' start-up, such as Parsl's `worker_init`.
    basis: upstream
sources:
  - https://github.com/Parsl/parsl/blob/master/docs/faq.rst
  - https://github.com/argonne-lcf/user-guides/blob/main/docs/services/globus-compute.md
  - https://github.com/joblib/joblib/blob/main/doc/user_guide/persistence.rst
examples: Manager version info py.v=3.10 parsl.v=2024.08.05 does not match interchange version info py.v=3.12 parsl.v=2025.01.13
