title: slurmd could not run a batch job, so the node was drained
match:
  - batch job complete failure
  - slurmd error running JobId={job} on {node}
  - phrase: batch job complete f
    with_any:
      - REASON
      - NODELIST
gives_way_to:
  - slurm/spool-dir-full
  - slurm/user-unknown
  - slurm/output-file-unwritable
symptoms:
  - slurm node drains as soon as any batch job lands on it
  - srun works on the node but sbatch jobs fail and drain it
cause: slurmstepd failed before or while starting the script. A full or noexec spool directory, an unknown user, a failing plugin or a cgroup error are usual.
steps:
  - by: admin
    do: On the node, the first error for that job names the fault.
    run: "grep -B2 -A8 error: /var/log/slurm/slurmd.log | tail -40"
changes:
  - by: admin
    do: Mend it, restart slurmd and resume the node.
    apply: scontrol update NodeName={node} State=RESUME
    basis: suggested
sources:
  - https://github.com/SchedMD/slurm/blob/master/src/slurmctld/proc_req.c
examples:
  - Reason=batch job complete failure [slurm@2025-04-01T10:02:11]
