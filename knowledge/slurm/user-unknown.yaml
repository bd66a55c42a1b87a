title: The job's user or group is unknown on a Slurm host
match:
  - Unable to resolve group ID to group name
  - phrase: User not found on host
    with_any:
      - srun
      - slurm
      - slurmd
      - sbatch
  - phrase: Group ID not found on host
    with_any:
      - srun
      - slurm
      - slurmd
      - sbatch
  - Failed to lookup user homedir
  - "Batch job submission failed: Invalid user id"
  - "Unable to allocate resources: Invalid user id"
  - "Batch job submission failed: Invalid group id"
  - phrase: getpwuid failed for uid
    with_any:
      - slurm
      - slurmd
      - slurmctld
      - slurmstepd
  - Unable to resolve user ID to user name
  - credential for invalid user nobody
  - "_fill_cred_gids: getpwuid failed"
  - fetch_identity() failed
  - Missing UNIX user in the system
  - "Rejecting authentication of user nobody"
  - "Missing UNIX group in the system"
  - phrase: "no user information for user"
    with_any: [salloc]
  - "srun: fatal: Invalid user id"
  - "sbatch: fatal: Invalid user id"
  - "salloc: fatal: Invalid user id"
  - "sattach: fatal: Invalid user id"
  - "Job submit/allocate failed: Invalid user id"
symptoms:
  - squeue shows nobody or a number instead of the user name
  - slurm jobs run as root but fail for normal users on the compute nodes
  - slurm jobs of ldap or active directory users fail while local accounts work
  - srun shell says I have no name on the compute node
  - newly created user's slurm jobs die at launch
  - accounts created with useradd on the master fail in slurm jobs
  - slurm works for the default admin user but other users fail right away
  - uid differs between the head node and slurm workers
cause: Users must exist with the same uid and gid on the controller and every node, though they need not be able to log in. A local account was created on one host only, SSSD or LDAP is down there, or the command runs in a container that lacks the account. For root, "Invalid user id" can also mean `DisableRootJobs=YES`.
steps:
  - do: Run on the login node, the controller and the failing node. The numbers must agree.
    run: id {user}; getent passwd {user}
changes:
  - by: admin
    do: Create the account with the same ids, or repair the directory client (`systemctl status sssd`, and the `passwd` line of /etc/nsswitch.conf) and restart the Slurm daemon there.
    basis: upstream
sources:
  - https://github.com/SchedMD/slurm/blob/master/doc/html/troubleshoot.shtml
  - https://github.com/SchedMD/slurm/blob/slurm-17-11-2-1/src/common/slurm_errno.c
examples:
  - "srun: error: Task launch for 812.0 failed on node cn04: User not found on host"
