title: sacctmgr does not know that user name
match:
  - There is no uid for user {user}
  - couldn't get a uid for user
cause: The name does not resolve on this host. An association made for it will not work until the controller can resolve it too.
steps:
  - do: Check the spelling, here and on the controller.
    run: getent passwd {user}
changes:
  - by: admin
    do: Create the account or mend the directory client first, then add the user. If the association already exists, reload the controller.
    apply: scontrol reconfigure
    basis: suggested
sources:
  - https://github.com/SchedMD/slurm/blob/master/src/sacctmgr/user_functions.c
  - https://github.com/SchedMD/slurm/blob/master/src/common/assoc_mgr.c
examples:
  - There is no uid for user 'alice'
