title: Binding would put more ranks than cores on a node
match:
  - that would result in binding more
  - processes than cpus on a resource
  - A request was made to bind that would require binding
  - processes to more cpus than are available in your allocation
  - You can override this protection by adding the "overload-allowed"
  - or there are not enough CPUs to bind them as requested
  - but not enough cpus are available to meet the request
  - there being more processes on a node than available cpus
cause: Ranks times cores per rank exceeds the physical cores that the job owns on the node. Often the scheduler counted hardware threads, while Open MPI counts cores.
steps:
  - do: In the job, compare your CPUs with the threads per core.
    run: nproc; lscpu | grep -E 'Thread|Core|Socket'
changes:
  - by: user
    do: Start fewer ranks per node, or count hardware threads with `--use-hwthread-cpus`. Under Slurm, `--hint=nomultithread` gives whole cores.
    basis: suggested
  - by: user
    when: you mean to share cores
    do: Turn binding off. `--oversubscribe` is for when slots are short too.
    apply: mpirun --bind-to none --oversubscribe -np {ranks} {program}
    basis: reproduced
    tested_on: Open MPI 4.1
sources:
  - https://github.com/open-mpi/ompi/blob/v4.1.8/orte/mca/rmaps/base/help-orte-rmaps-base.txt
  - https://github.com/openpmix/prrte/blob/v3.0.11/src/docs/show-help-files/help-prte-rmaps-base.txt
examples: "A request was made to bind to that would result in binding more\nprocesses than cpus on a resource:\n\n   Bind to:     CORE"
