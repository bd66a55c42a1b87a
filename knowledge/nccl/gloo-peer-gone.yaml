title: A Gloo peer exited or stopped answering
weight: ending
match:
  - phrase: Connection closed by peer
    with_any: [gloo]
  - phrase: Connection reset by peer
    with_any: [gloo/transport]
  - "Timed out waiting {time} for recv operation to complete"
  - "Timed out waiting {time} for send operation to complete"
cause: Another rank crashed, finished early or never reached the same collective.
steps:
  - do: Read the output of the rank at the address shown for an earlier error or a kill.
changes:
  - by: user
    do: Mend that rank's failure, and give all ranks the same number of steps.
    basis: suggested
sources: https://github.com/pytorch/gloo/blob/main/gloo/transport/tcp/pair.cc
examples: "RuntimeError: [gloo/transport/tcp/pair.cc:534] Connection closed by peer [10.1.0.5]:41822"
