title: The site wants a valid project account on every job
match:
  - You forgot to specify which account you want to use
  - You cannot use this account to submit this job
  - phrase: Please use one of the following accounts
    with_any: [sbatch, srun, salloc]
  - Use the flag -A to specify an active project
  - Please specify one of the following accounts to submit this job
  - You are associated with multiple _cpu allocations
  - phrase: "Missing slurm account"
    with_any: [sbatch, srun, salloc, "error:"]
  - phrase: You must specify an account
    with_any: [sbatch, srun, salloc]
cause: A site submit filter refused the job because it names no account, or one that is not active for this cluster or kind of node.
steps:
  - do: List your accounts.
    run: sacctmgr -nP show assoc user=$USER format=account,partition
changes:
  - by: user
    file: job script
    set: "#SBATCH --account={name}"
    values: {name: an active account from that list}
    basis: suggested
sources:
  - https://slurm.schedmd.com/sbatch.html
  - https://github.com/OSC/ondemand/issues/3253
examples: "sbatch: error: You forgot to specify which account you want to use.\nsbatch: error: Batch job submission failed: Unspecified error"
