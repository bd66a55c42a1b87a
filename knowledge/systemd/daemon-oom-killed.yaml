title: The kernel killed a process of the daemon's unit for lack of memory
weight: broad
match:
  - phrase: A process of this unit has been killed by the OOM killer
    with_any: [slurm, munge, condor, pbs, trqauthd, sgemaster, sgeexecd, lsfd, opensm, beegfs, nvidia-persistenced, fabricmanager]
  - phrase: Failed with result 'oom-kill'
    with_any: [slurm, munge, condor, pbs, trqauthd, sgemaster, sgeexecd, lsfd, opensm, beegfs, nvidia-persistenced, fabricmanager]
  - phrase: "failed (Result: oom-kill)"
    with_any: [slurm, munge, condor, pbs, trqauthd, sgemaster, sgeexecd, lsfd, opensm, beegfs, nvidia-persistenced, fabricmanager]
symptoms:
  - slurmd gets killed when a job exhausts the node's memory
  - oom killer takes out slurmctld or slurmdbd on a small head node
cause: The host or the unit's `MemoryMax=` ran out. By default systemd then stops the whole unit, even if the victim was a job running inside it.
steps:
  - by: admin
    do: See which process was killed.
    run: journalctl -k | grep -i 'killed process'
changes:
  - by: admin
    when: the victim was a job
    do: Keep the daemon running, and have the scheduler limit each job's memory.
    file: the unit's drop-in
    add: |
      [Service]
      OOMPolicy=continue
    apply: systemctl daemon-reload
    basis: upstream
  - by: admin
    when: the victim was the daemon
    do: Give the host more memory or raise `MemoryMax=`.
    basis: suggested
sources:
  - https://github.com/systemd/systemd-stable/blob/v255-stable/src/core/cgroup.c
  - https://github.com/systemd/systemd-stable/blob/v255-stable/man/systemd.service.xml
examples: "slurmdbd.service: Failed with result 'oom-kill'."
