title: A rank died of an arithmetic exception
weight: ending
match:
  - exited on signal 8 (Floating point exception)
  - "Signal: Floating point exception (8)"
  - "Signal code: Integer divide-by-zero"
  - noticed that process rank {rank} with PID {pid} on node {node} exited on signal 8
  - phrase: "Exit code: 136"
    with_any: ["exited with non-zero status, thus causing"]
cause: The code divided an integer by zero, or produced a NaN or overflow with traps enabled. Typical are a diverging simulation, or so many ranks that one has no data.
steps:
  - do: Rebuild with `-g` to see the line, and try fewer ranks or a smaller time step.
sources: https://github.com/open-mpi/ompi/blob/v4.1.8/opal/util/stacktrace.c
examples: "[cn04:228] Signal: Floating point exception (8)"
