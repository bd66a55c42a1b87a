title: The cluster named with --clusters is unknown or unreachable
match:
  - can't be reached now, or it is an invalid entry for
  - No clusters can be reached now
  - Only local cluster communication is available
cause: "`-M` or `--clusters` looks the cluster up in the accounting database. The name is wrong, that controller is down, or slurmdbd cannot be reached."
steps:
  - do: List the names. An empty ControlHost means that its controller is not registered.
    run: sacctmgr list clusters format=cluster%20,controlhost
changes:
  - by: user
    do: Correct the name, or remove `--clusters` and unset `SLURM_CLUSTERS` to use the local cluster. Note that `-M` is not the mail option here.
    file: job script
    remove: "#SBATCH --clusters"
    basis: reproduced
    tested_on: Slurm 24.11
sources: https://github.com/SchedMD/slurm/blob/master/src/common/proc_args.c
examples: "sbatch: error: 'gpu2' can't be reached now, or it is an invalid entry for --cluster.  Use 'sacctmgr list clusters' to see available clusters."
