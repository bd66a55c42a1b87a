title: A user cannot submit after their UID changed
symptoms:
  - user cannot submit slurm jobs since we changed their uid
  - recreated account is rejected by slurm although sacctmgr lists it
  - slurm stopped recognising users after migrating them to ldap
cause: slurmctld remembers each user's UID and does not notice a change.
changes:
  - by: admin
    do: Check that `id {user}` agrees on the controller and the nodes, then restart the controller. Running jobs are not affected.
    apply: systemctl restart slurmctld
    basis: upstream
sources: https://github.com/SchedMD/slurm/blob/master/doc/html/faq.shtml
