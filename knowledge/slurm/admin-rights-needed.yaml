title: The Slurm command needs administrator rights
match:
  - "slurm_update error: Invalid user id"
  - "slurm_reconfigure error: Invalid user id"
  - "Error creating the reservation: Invalid user id"
  - Security violation, UPDATE_NODE RPC from uid
  - Security violation, RECONFIGURE RPC from uid
  - Your user doesn't have privilege to perform this action
  - request from non-super user uid
  - You must have an AdminLevel>=Operator
  - Only admins/operators/coordinators can
  - "Coordinators can not increase job limits beyond the parent ones"
  - "Your user does not have sufficient privileges to dump clusters"
cause: "\"Invalid user id\" here means not permitted. Only root, `SlurmUser` and users with an `AdminLevel` may change nodes, partitions, reservations or accounting."
steps:
  - do: See your level.
    run: sacctmgr show user $USER format=User,AdminLevel
changes:
  - by: admin
    do: Run it with sudo, or grant a trusted person the level that they need.
    values: {level: "Operator for jobs, accounts and reservations; Admin for nodes, partitions and reconfiguring"}
    apply: sacctmgr modify user {user} set AdminLevel={level}
    risk: An operator can change other people's jobs, accounts and reservations. An Admin has all the powers of `SlurmUser`.
    undo: Set AdminLevel=None.
    basis: reproduced
    tested_on: Slurm 24.11
sources:
  - https://github.com/SchedMD/slurm/blob/master/src/slurmctld/proc_req.c
  - https://github.com/SchedMD/slurm/blob/master/src/slurmdbd/proc_req.c
examples:
  - "slurm_update error: Invalid user id"
