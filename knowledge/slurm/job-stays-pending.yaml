title: The job stays pending although nodes look idle
symptoms:
  - my slurm job has been pending for hours and does not start
  - slurm job stuck in PD while sinfo shows idle nodes
  - sbatch accepted my job but it sits in the queue forever
  - slurm does not schedule anything although the cluster is empty
  - gpu job waits in squeue while gpus appear to be free
  - my slurm jobs are queued for days and never get to run
  - slurm job never starts when I request more memory or nodes
  - salloc for two nodes works but asking for all of them waits forever
  - slurm job asking for a node's full memory stays queued
  - first job on my single node slurm install is PD and never runs
cause: Idle nodes may be held for a larger job or a reservation, or lack the memory, GPUs or features that you asked for. A limit on your account can also hold the job.
steps:
  - do: Paste this. The last column gives Slurm's reason.
    run: squeue -u $USER -o '%i %P %l %D %C %m %S %R'
  - do: For `Resources`, look for a node with CPUs, memory and GPUs free together; memory often runs out first.
    run: sinfo -N -O nodelist,statecompact,cpusstate,memory,allocmem,gresused:40
changes:
  - by: user
    when: the reason is Priority or Resources
    do: Wait, or ask for a shorter `--time` and fewer resources so that backfill can fit the job in.
    basis: suggested
  - by: user
    when: it starts with QOS, Assoc or Partition
    do: A per-user limit clears as your other jobs end. A per-job or partition limit never does, so resubmit within it.
    basis: suggested
  - by: user
    when: it is ReqNodeNotAvail
    do: Choose a `--time` that ends before the maintenance in `scontrol show reservation`. Otherwise `sinfo -R` shows which nodes are out of service.
    basis: suggested
  - by: user
    when: it is DependencyNeverSatisfied or a hold
    do: Cancel and resubmit a job whose parent failed. `scontrol release` lifts your own hold.
    basis: suggested
  - by: user
    when: smaller requests start and this one never does
    do: "Count the usable nodes in `sinfo`: those marked down, drain or `#` (a cloud node still booting) cannot run it. A node also offers a little less memory than its nominal size."
    basis: suggested
sources:
  - https://slurm.schedmd.com/faq.html
  - https://slurm.schedmd.com/job_reason_codes.html
