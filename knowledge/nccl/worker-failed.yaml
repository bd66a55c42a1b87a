title: A worker died and torchrun stopped the rest
role: consequence
match:
  - ChildFailedError
  - "failed (exitcode: {code}) local_rank"
  - "Sending process {pid} closing signal SIGTERM"
  - death signal, shutting down workers
cause: This is the launcher's summary. Exit code 1 follows a Python traceback, -9 usually means that host memory ran out, -11 is a segfault and -6 an abort.
steps:
  - do: Paste the first traceback above it. For -9, compare memory used with memory requested.
    run: sacct -j {job} -o JobID,State,MaxRSS,ReqMem
sources: https://github.com/stas00/ml-engineering/blob/master/debug/pytorch.md
examples: "torch.distributed.elastic.multiprocessing.errors.ChildFailedError:"
