title: Another rank exited and NCCL lost its connection
weight: ending
match:
  - ncclRemoteError
  - remote process exited or there was a network error
  - phrase: Connection closed by remote peer
    with_any: [nccl, socketProgress]
  - phrase: "Call to recv from {peer} failed"
    with_any: [nccl, socketProgress]
  - "NCCL WARN Call to recv failed"
  - "socketProgress: Connection closed by remote peer"
  - "NCCL WARN Net : Connection closed by remote peer"
  - "socketProgressOpt: Call to recv from"
  - "ncclOsSocketProgressOpt: Call to {call...} failed : Connection reset by peer"
  - "NCCL WARN Call to write failed : Broken pipe"
  - "NCCL WARN Call to write failed : Connection reset by peer"
gives_way_to: infiniband/completion-status
cause: This rank is a bystander. A peer crashed or was killed, or, less often, the network between them failed.
steps:
  - do: Find the earliest error of any rank, above all on the peer named.
    run: grep -nE 'Error|WARN|Killed|oom' {logfile} | head -20
changes:
  - by: user
    do: Mend that error. If there is none, rerun with `NCCL_DEBUG=WARN` and send both nodes' names to the administrators.
    basis: suggested
sources: https://github.com/NVIDIA/nccl/blob/master/src/misc/socket.cc
examples: "NCCL WARN socketProgress: Connection closed by remote peer cn05<41822>"
