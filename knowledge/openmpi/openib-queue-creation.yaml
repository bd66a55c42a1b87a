title: The openib transport could not create a queue
match:
  - A process failed to create a queue pair
  - the device has run out of queue pairs
  - create an internal queue. This typically indicates a failed
  - help-mpi-btl-openib-cpc-base.txt / ibv_create_qp failed
  - help-mpi-btl-openib.txt / init-fail-create-q
  - "error creating cq, errno says"
  - "cannot resize completion queue, error"
  - "Error creating XRC recv QP, errno says"
cause: The adapter ran out of queue pairs or registerable memory. Either `memlock` is low, or a large job connects every rank to every other. On the first queue, the device may not support what was asked.
steps:
  - do: Inside a job, this should be `unlimited`. If not, tell the administrators.
    run: ulimit -l
changes:
  - by: user
    do: Use UCX, which scales better (`--mca pml ucx --mca btl ^openib`), or run fewer ranks per node.
    basis: suggested
sources:
  - https://github.com/open-mpi/ompi/blob/v4.1.8/opal/mca/btl/openib/connect/help-mpi-btl-openib-cpc-base.txt
  - https://github.com/open-mpi/ompi/blob/v4.1.8/opal/mca/btl/openib/help-mpi-btl-openib.txt
examples: "A process failed to create a queue pair. This usually means either\nthe device has run out of queue pairs (too many connections) or"
