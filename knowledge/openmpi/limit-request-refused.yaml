title: Open MPI was not allowed to raise a resource limit
match:
  - Per request, Open MPI attempted to set a system resource
  - Open MPI received a request to set a system resource limit
cause: "`opal_set_max_sys_limits` names an unknown limit, or asks for more than the hard limit allows."
steps:
  - do: See the hard limits inside a job.
    run: ulimit -Ha
changes:
  - by: user
    do: Ask only for what you need, as in `--mca opal_set_max_sys_limits openfiles:4096`, or have the administrators raise the hard limit.
    basis: upstream
sources: https://github.com/open-mpi/ompi/blob/v4.1.8/opal/util/help-opal-util.txt
examples: "Per request, Open MPI attempted to set a system resource\nlimit to a given value:"
