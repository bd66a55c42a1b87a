title: The rankfile does not fit the job or cannot be read
match:
  - The rankfile that was used claimed that a host
  - was unable to open the rankfile
  - detected a parse error in the rankfile
  - invalid syntax in the rankfile
  - A rank is missing its location specification
  - Some of the requested ranks are not included in the current
  - Rankfile claimed host {node} by index
  - encountered a line that specified a non-existent CPU
  - A process attempted to bind to resources already allocated
  - invalid rank ({rank}) in the rankfile
  - A sequential map was requested, but not enough node entries
  - The request to map processes using a rankfile could not be completed
  - invalid syntax in sequential hostfile
  - Error, rank {rank} is already assigned to
cause: A rankfile needs one line `rank N=host slot=cpus` for every rank, with hosts spelt as in the allocation and logical CPU numbers that the job owns.
steps:
  - do: Compare the file with the allocated names and slots.
    run: mpirun --display-allocation -np 1 hostname
changes:
  - by: user
    do: Write the file inside the job, or use relative hosts (`rank 0=+n0 slot=0`). For a regular layout, use `--map-by ppr:N:node` instead.
    apply: mpirun --map-by ppr:{ranks_per_node}:node {program}
    basis: suggested
sources: https://github.com/open-mpi/ompi/blob/v4.1.8/orte/mca/rmaps/rank_file/help-rmaps_rank_file.txt
examples: "The rankfile that was used claimed that a host was either not\nallocated or oversubscribed its slots."
