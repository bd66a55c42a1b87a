title: The two sides of an RDMA benchmark did not meet
weight: broad
match:
  - Unable to init the socket connection
  - Unable to open file descriptor for socket connection
  - Failed to exchange data between server and clients
  - Unable to read to socket/rdma_cm
  - Unable to read from socket/rdma_cm
  - Couldn't read remote address
  - Failed to exchange negotiation parameters between server and client
  - "Unable to write to socket/rdma_cm"
  - "Unable to perform rdma_client function"
  - phrase: "Unable to set up socket connection"
    with_any: ["ib_write", "ib_read", "ib_send", "18515"]
  - "ethernet_read_data: Couldn't read reports"
  - "not compatible with versions older than 5.70"
  - "Failed to exchange Page Size data between server and client"
  - "Failed to sync between server and client"
  - "Unable to write from socket/rdma_cm"
  - "Couldn't connect to {host}:18515"
  - "Couldn't listen to port 18515"
cause: perftest first talks over TCP port 18515. The server is not running or is behind a firewall, the other side has already failed, or the two run different versions or options.
steps:
  - do: Read the other side's output; if it has an error, that is the cause.
changes:
  - by: user
    do: Start the server first, without an address, and then the client with the same version and options plus the server's address.
    basis: upstream
sources:
  - https://github.com/linux-rdma/perftest/blob/master/src/perftest_communication.c
  - https://github.com/linux-rdma/perftest/issues/289
examples: "Couldn't connect to cn04:18515\nUnable to open file descriptor for socket connection Unable to init the socket connection"
