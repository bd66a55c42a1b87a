title: An InfiniBand peer stopped answering Open MPI
match:
  - The InfiniBand retry count between two MPI processes has been
  - The total number of times that the sender wishes the receiver to
  - The OpenFabrics "receiver not ready" retry count on a
  - help-mpi-btl-openib.txt / pp retry exceeded
cause: Packets to the peer went unacknowledged. Its rank or node died, or a link between the two is faulty or congested.
steps:
  - do: Note the two hosts over several failures, and check whether the peer crashed first. A host that recurs is the suspect.
  - by: admin
    do: Look for ports with rising error counters.
    run: ibqueryerrors
changes:
  - by: user
    do: Exclude the recurring node and report it. On a congested fabric, wait longer.
    file: job script
    set: export OMPI_MCA_btl_openib_ib_timeout=24
    basis: upstream
sources: https://github.com/open-mpi/ompi/blob/v4.1.8/opal/mca/btl/openib/help-mpi-btl-openib.txt
examples: "The InfiniBand retry count between two MPI processes has been\nexceeded."
