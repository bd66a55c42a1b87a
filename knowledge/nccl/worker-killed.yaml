title: A torchrun worker was killed, usually for host memory
weight: ending
match: ["Signal 9 (SIGKILL) received by PID"]
cause: The kernel or scheduler killed it. Each rank loads its own copy of the model and data, so host memory runs out long before a single process would.
steps:
  - do: Compare memory used with memory requested.
    run: sacct -j {job} -o JobID,State,MaxRSS,ReqMem
changes:
  - by: user
    do: Ask for more with `--mem`, or use fewer data-loader workers.
    basis: suggested
sources: https://github.com/stas00/ml-engineering/blob/master/debug/pytorch.md
examples: "  traceback : Signal 9 (SIGKILL) received by PID 4410"
