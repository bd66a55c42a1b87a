title: The requested rank layout does not fit the node
match:
  - was also given to map to an object level that cannot support
  - Your job has requested more processes than the ppr for
  - The provided mapping directives resulted in too many processes
  - Your job has requested more cpus per process(rank) than there
  - was also given to map to an object level that has less cpus
  - Your job failed to map
  - No objects of the specified type were found on at least one node
  - but an appropriate target could not
  - The attempt to assign hardware locations to processes
  - binding can only be done to the mapped object
  - were found on the local host to meet the requested
  - A slot list was provided that exceeds the boundaries
  - Open MPI failed to find a cache of a specified type
  - "More processes were requested than there are devices to map them against"
  - "A request was made to map by a hardware object, but a node"
cause: "`-np`, the `ppr:` pattern and `PE=` must agree with the sockets, NUMA nodes and cores that the job really has. A shared node or a virtual machine may show fewer than you expect."
steps:
  - do: Inside the job, see the layout.
    run: lscpu | grep -E 'Socket|Core|NUMA'; nproc
changes:
  - by: user
    do: Make `-np` equal the ppr count times the objects, or omit it. Map by a level that holds `PE` cores, such as `--map-by slot:PE={threads}`, and check with `--report-bindings`.
    apply: mpirun --map-by ppr:{ranks_per_node}:node {program}
    basis: reproduced
    tested_on: Open MPI 4.1
sources:
  - https://github.com/open-mpi/ompi/blob/v4.1.8/orte/mca/rmaps/ppr/help-orte-rmaps-ppr.txt
  - https://github.com/openpmix/prrte/blob/v3.0.11/src/docs/show-help-files/help-prte-rmaps-base.txt
examples: "Your job has requested more processes than the ppr for\nthis topology can support:"
