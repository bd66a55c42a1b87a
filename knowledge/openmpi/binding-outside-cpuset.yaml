title: Open MPI tried to bind a rank to CPUs that the job does not own
match:
  - hwloc_set_cpubind returned "{error}" for bitmap
  - tried to bind a new process, but something went wrong
  - tried to bind a process but failed
  - While computing bindings, we found no available cpus
  - An invalid physical processor ID was returned when attempting
  - An attempt to set processor affinity has failed
  - An insufficient number of CPUs was found while attempting
  - We were unable to successfully process/set the requested processor
cause: A cgroup or cpuset (the scheduler's or a container's) confines the job to some CPUs, and mpirun's binding asks for others. It also happens when nodes give the job different CPU sets.
steps:
  - do: See the CPUs that you may use.
    run: grep Cpus_allowed_list /proc/self/status
changes:
  - by: user
    do: Add `--bind-to none` and drop any `--cpu-set` or rankfile. The scheduler still confines the job. Or request whole nodes.
    basis: reported
sources:
  - https://github.com/open-mpi/ompi/blob/v4.1.8/orte/mca/odls/default/help-orte-odls-default.txt
  - https://github.com/goodfire-ai/spd/pull/246
examples: "Open MPI tried to bind a new process, but something went wrong.  The\nprocess was killed without launching the target application."
