title: systemd skipped the Slurm daemon because its configuration file was absent
match:
  - slurm.conf was not met
  - slurmdbd.conf was not met
  - phrase: was skipped because of an unmet condition check
    with_any:
      - slurm.conf
      - slurmdbd.conf
  - Condition check resulted in Slurm {name...} being skipped
  - phrase: was skipped because of a failed condition check
    with_any:
      - slurm.conf
      - slurmdbd.conf
symptoms:
  - slurmd is not running after boot but starts fine manually
  - slurmd starts before the nfs share with slurm.conf is mounted
  - slurmd service is enabled yet inactive after each reboot
  - some new nodes boot without slurmd and are marked down
cause: The unit has `ConditionPathExists` for slurm.conf or slurmdbd.conf. The file was never written, is in another directory, sits on a share not yet mounted, or the node is configless.
steps:
  - do: See the path that the unit expects.
    run: systemctl cat slurmd slurmctld slurmdbd | grep Condition
changes:
  - by: admin
    do: Put the file there. For a shared file, add `RequiresMountsFor=` with its directory to the unit.
    basis: suggested
  - by: admin
    when: the node is configless
    do: Clear the condition.
    file: /etc/systemd/system/slurmd.service.d/configless.conf
    add: |
      [Unit]
      ConditionPathExists=
    apply: systemctl daemon-reload
    basis: upstream
sources:
  - https://github.com/SchedMD/slurm/blob/master/doc/html/configless_slurm.shtml
  - https://github.com/aws-samples/aws-eda-slurm-cluster/issues/133
examples:
  - |
    Condition: start condition failed
    ConditionPathExists=/etc/slurm/slurm.conf was not met
