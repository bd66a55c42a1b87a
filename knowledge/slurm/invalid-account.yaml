title: You have no association for this account and partition
match:
  - Invalid account or account/partition combination specified
  - Invalid account or account/partition combination
  - phrase: The given account {account} appears to be invalid
    with_any: [slurm, snakemake, WorkflowError]
  - "invalid account or partition for user"
  - "JobId={job} has invalid account"
  - "The given account {account} appears to be invalid"
symptoms:
  - new user can log in but sbatch refuses all their jobs
  - nobody can submit since we turned on slurm accounting enforcement
cause: Slurm's accounting database does not link your user to that account on that partition. The account is misspelt, missing or expired, you were never added, or the partition admits other accounts only. With no `--account` your default is used, which some sites leave without rights.
steps:
  - do: List your associations. No rows means that you have not been added; an empty Partition column means any partition.
    run: sacctmgr show assoc user=$USER format=cluster,account%30,partition,qos%40
  - do: Check `AllowAccounts` and `DenyAccounts`.
    run: scontrol show partition {partition}
changes:
  - by: user
    do: Write a listed account literally; `#SBATCH` lines do not expand variables.
    file: job script
    set: "#SBATCH --account={name}"
    values: {name: an account that sacctmgr lists for you}
    basis: reproduced
    tested_on: Slurm 24.11
  - by: admin
    when: the user has no association
    do: Add the user. If the association exists but is new and still refused, restart slurmctld so that it resolves the user's uid again.
    apply: sacctmgr add user {user} account={name}
    basis: reproduced
    tested_on: Slurm 24.11
  - by: user
    when: "a workflow tool submits the job"
    do: "Set the account and partition in its profile (`slurm_account` in Snakemake, `clusterOptions` in Nextflow). Its default may be a guess, or another site's."
    basis: suggested
sources:
  - https://github.com/SchedMD/slurm/blob/master/src/common/slurm_errno.c
  - https://github.com/ComputationalRadiationPhysics/picongpu/issues/2931
  - https://github.com/ArjunaCluster/ArjunaUsers/issues/47
  - https://github.com/snakemake/snakemake-executor-plugin-slurm/blob/main/snakemake_executor_plugin_slurm/accounts.py
examples: "sbatch: error: Batch job submission failed: Invalid account or account/partition combination specified"
