title: The adapter reported a fault while the job was running
weight: broad
match:
  - The OpenFabrics stack has reported a network error event
  - The OpenFabrics stack has reported an unknown network error event
  - The RDMA CM returned an event error while attempting
  - The RDMA CM returned that the device Open MPI was trying to use
  - too many retries sending message to {address}, giving up
cause: A port went down, a queue failed, or the peer could not be reached to set up a connection. The error name in the message tells which.
steps:
  - do: Check the ports on the hosts named, and send this with the time to the administrators.
    run: ibstat; dmesg -T | grep -iE 'mlx|ib0|link'
changes:
  - by: user
    do: Resubmit without those nodes.
    basis: suggested
sources:
  - https://github.com/open-mpi/ompi/blob/v4.1.8/opal/mca/btl/openib/help-mpi-btl-openib.txt
  - https://github.com/open-mpi/ompi/blob/v4.1.8/opal/mca/btl/openib/connect/help-mpi-btl-openib-cpc-rdmacm.txt
examples: "The OpenFabrics stack has reported a network error event.  Open MPI\nwill try to continue, but your job may end up failing."
