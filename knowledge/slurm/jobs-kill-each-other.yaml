title: When one of your jobs ends, the others on that node die
symptoms:
  - when one slurm job finishes my other job on the same node gets killed too
  - two slurm jobs on one node, the longer one dies as soon as the short one ends
  - cancelling one slurm job kills my other jobs on that node
  - array tasks sharing a node all die when the first finishes
  - slurm epilog cleanup wipes out the user's remaining processes
cause: A clean-up epilog kills all of the user's processes or deletes shared files without checking for other jobs. systemd's `RemoveIPC` does similar harm to shared memory.
steps:
  - do: See whether there is an epilog, and whether the jobs' end times coincide.
    run: scontrol show config | grep -i epilog; sacct -X -o jobid,end,state,nodelist
changes:
  - by: user
    do: Until it is mended, use `--exclusive`.
    basis: suggested
  - by: admin
    do: Make the epilog skip users who still have a job on the node, or leave the killing to `proctrack/cgroup`. Set `RemoveIPC=no` in logind.conf.
    basis: suggested
sources: https://github.com/NVIDIA/deepops/issues/992
