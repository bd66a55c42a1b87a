title: sacctmgr does not know that user or account
match:
  - You specified a non-existent account
  - You specified a non-existent user
cause: Users and accounts exist for Slurm only once they are in its database; a Unix account is not enough.
steps:
  - do: See what exists.
    run: sacctmgr show assoc format=cluster,account,user
changes:
  - by: admin
    do: Add the account, then the user, and repeat the command.
    apply:
      - sacctmgr add account {account}
      - sacctmgr add user {user} account={account}
    basis: suggested
sources: https://github.com/SchedMD/slurm/blob/master/src/sacctmgr/user_functions.c
examples: " You specified a non-existent account 'chem'."
