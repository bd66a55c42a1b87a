title: Something outside this job connected to an NCCL port
weight: warning
match: "socketFinalizeAccept: wrong magic"
cause: The caller did not present this communicator's identifier, so NCCL dropped it and went on listening. It is a port scanner, a leftover rank, or a rank with another NCCL version or unique id.
steps:
  - do: If the job carries on, ignore it. If it hangs, compare the version on every node and look for leftover processes.
    run: pip list | grep -i nccl; ps -fu $USER
changes:
  - by: user
    do: End ranks left from earlier runs, and use one NCCL on all nodes.
    basis: suggested
sources: https://github.com/NVIDIA/nccl/blob/v2.18.3-1/src/misc/socket.cc
examples: "misc/socket.cc:397 NCCL WARN socketFinalizeAccept: wrong magic 20544547 != 8c1f02aa7731"
