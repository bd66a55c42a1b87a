title: The rendezvous host went away
role: consequence
match:
  - RendezvousClosedError
  - RendezvousConnectionError
  - TCPStore server has shut down too early
  - recvValue failed on SocketImpl
cause: The first node's launcher or rank 0 exited, and took the shared store with it.
steps:
  - do: Paste the first error from that node. Also check whether the job hit its time or memory limit.
sources: https://github.com/pytorch/pytorch/issues/116974
examples: "torch.distributed.elastic.rendezvous.api.RendezvousClosedError"
