title: systemd stopped restarting a daemon that keeps failing
role: consequence
match:
  - phrase: Start request repeated too quickly
    with_any: [slurm, munge, condor, pbs, trqauthd, sgemaster, sgeexecd, lsfd, opensm, beegfs, nvidia-persistenced, fabricmanager]
  - phrase: start of the service was attempted too often
    with_any: [slurm, munge, condor, pbs, trqauthd, sgemaster, sgeexecd, lsfd, opensm, beegfs, nvidia-persistenced, fabricmanager]
  - phrase: start-limit-hit
    with_any: [slurm, munge, condor, pbs, trqauthd, sgemaster, sgeexecd, lsfd, opensm, beegfs, nvidia-persistenced, fabricmanager]
  - phrase: "Active: failed (Result: start-limit)"
    with_any: [slurm, munge, condor, pbs, trqauthd, sgemaster, sgeexecd, lsfd, opensm, beegfs, nvidia-persistenced, fabricmanager]
symptoms:
  - systemd gives up restarting slurmd after a few quick failures
cause: The unit was started more than `StartLimitBurst` times in a short while. The real error is in the first attempt, unless a script simply restarted it too often.
steps:
  - by: admin
    do: Read back to the first failure.
    run: journalctl -b -u {unit} -n 100
changes:
  - by: admin
    do: Mend that, then clear the counter.
    apply:
      - systemctl reset-failed {unit}
      - systemctl start {unit}
    basis: upstream
sources:
  - https://github.com/systemd/systemd-stable/blob/v255-stable/src/core/unit.c
  - https://github.com/systemd/systemd-stable/blob/v255-stable/man/systemd.unit.xml
examples: "condor.service: Start request repeated too quickly."
