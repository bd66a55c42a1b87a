title: The user has no default Slurm account
match:
  - "User {user}({uid}) doesn't have a default account"
cause: The job named no account, associations are enforced, and the controller knows no default for this user on this cluster.
steps:
  - do: See the user's default and accounts.
    run: sacctmgr show user {user} withassoc format=user,defaultaccount,cluster,account
changes:
  - by: user
    do: Name one of those accounts.
    file: job script
    set: "#SBATCH --account={account}"
    basis: suggested
  - by: admin
    do: Set a default.
    apply: sacctmgr modify user {user} set DefaultAccount={account}
    basis: suggested
sources: https://github.com/SchedMD/slurm/blob/master/src/common/assoc_mgr.c
examples: "error: User alice(1001) doesn't have a default account"
