title: Starting or stopping the daemon needs root
match:
  - phrase: "{unit}.service: Interactive authentication required"
    with_any: [slurm, munge, condor, pbs, trqauthd, sgemaster, sgeexecd, lsfd, opensm, beegfs, nvidia-persistenced, fabricmanager]
  - phrase: "{unit}.service: Access denied"
    with_any: [slurm, munge, condor, pbs, trqauthd, sgemaster, sgeexecd, lsfd, opensm, beegfs, nvidia-persistenced, fabricmanager]
cause: systemctl was run by an ordinary user, and polkit had no way to ask for a password.
changes:
  - by: admin
    do: Repeat the command with `sudo` (in Ansible, `become`). On a shared cluster, only the administrators can.
    basis: suggested
sources: https://github.com/systemd/systemd-stable/blob/v255-stable/src/shared/bus-polkit.c
examples: "Failed to restart slurmd.service: Interactive authentication required."
