title: A Python worker process was killed
weight: ending
match:
  - "A process in the process pool was terminated abruptly"
  - "TerminatedWorkerError"
  - "A worker process managed by the executor was unexpectedly terminated"
  - "DataLoader worker (pid {pid}) is killed by signal: Killed"
  - "DataLoader worker (pid(s) {pids...}) exited unexpectedly"
symptoms: my python multiprocessing pool hangs forever in the job and the workers sit idle
cause: A worker died without an exception, usually because all workers together exceeded the job's memory. A plain `multiprocessing.Pool` then waits forever.
steps:
  - do: Look for `OUT_OF_MEMORY`, or a peak near the request. If there is neither, run with one worker to see the crash.
    run: sacct -j {job} -o JobID,State,MaxRSS,ReqMem
changes:
  - by: user
    do: Use fewer workers (`num_workers`, `n_jobs`), or raise `--mem`.
    basis: suggested
sources:
  - https://github.com/joblib/joblib/blob/main/joblib/externals/loky/process_executor.py
  - https://github.com/mittagessen/kraken/issues/266
examples: "concurrent.futures.process.BrokenProcessPool: A process in the process pool was terminated abruptly while the future was running or pending."
