title: UCX lost its connection to another rank
role: consequence
match:
  - phrase: Connection reset by remote peer
    with_any: [UCX, ucp_, pml_ucx]
  - phrase: Endpoint timeout
    with_any: [UCX, ucp_, pml_ucx]
  - "UCXConnectionReset"
  - "UCXNotConnected"
  - "UCS_ERR_ENDPOINT_TIMEOUT"
  - "UCS_ERR_CONNECTION_RESET"
  - phrase: "Endpoint is not connected"
    with_any: ["UCX", "ucp_"]
  - phrase: "Operation rejected by remote peer"
    with_any: ["UCX", "ucp_"]
  - "UCX ERROR recv(fd={arguments...}) failed: Connection reset by peer"
  - "UCX ERROR send(fd={arguments...}) failed: Connection reset by peer"
  - "UCX ERROR send(fd={arguments...}) failed: Broken pipe"
cause: The other process exited or its node stopped answering. The rank that prints this is only a witness.
steps:
  - do: Find the first rank or worker to fail, and check its node for an out-of-memory kill or a link that went down.
sources: https://github.com/openucx/ucx/blob/master/src/ucs/type/status.c
examples: "UCX  ERROR ep 0x7f10: error 'Connection reset by remote peer' on tcp/eth0 will not be handled since no error callback is installed"
