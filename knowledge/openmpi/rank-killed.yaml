title: A rank was killed, most likely for using too much memory
weight: ending
match:
  - exited on signal 9 (Killed)
  - noticed that process rank {rank} with PID {pid} on node {node} exited on signal 9
  - on node {node} exited on signal 9
  - phrase: "Exit code: 137"
    with_any: ["exited with non-zero status, thus causing"]
cause: SIGKILL came from outside the program. Nearly always it is the out-of-memory killer or the job's memory limit; otherwise a time limit or a login node's watchdog.
steps:
  - do: Under Slurm, compare `MaxRSS` with the request.
    run: sacct -j {jobid} -o JobID,State,MaxRSS,ReqMem,Elapsed
  - do: On the node, look for the kill.
    run: dmesg -T | grep -i 'killed process'
changes:
  - by: user
    do: Request more memory (`--mem` or `--mem-per-cpu`), or run fewer ranks on each of more nodes.
    basis: suggested
sources:
  - https://github.com/open-mpi/ompi/blob/v4.1.8/orte/tools/orterun/help-orterun.txt
  - https://github.com/gajendra-iitm/starplat/issues/10
examples: mpirun noticed that process rank 7 with PID 0 on node cn04 exited on signal 9 (Killed).
