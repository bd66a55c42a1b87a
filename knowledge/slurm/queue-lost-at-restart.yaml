title: The queue is empty after the controller restarted
symptoms:
  - all queued jobs disappeared when slurmctld was restarted
  - slurm job ids started again from 1 after a reboot
  - slurm forgets pending jobs whenever the controller container is recreated
  - drained nodes and reservations were lost after restarting slurm
  - slurm job numbers were reset and the queue is gone
  - slurm job ids begin at 1 again and clash with the database
  - docker compose down loses the slurm queue and job counter
cause: slurmctld did not find its saved state. `StateSaveLocation` is on storage that does not persist or was not yet mounted, its path changed, or the daemon was started with `-c`.
steps:
  - by: admin
    do: See where the state is kept, and how the daemon is started.
    run: scontrol show config | grep StateSaveLocation; systemctl cat slurmctld
changes:
  - by: admin
    do: Stop slurmctld, copy the state to persistent storage owned by SlurmUser, and point to it. If the old state survives, back it up before anything else. Remove any `-c`.
    file: slurm.conf
    set: StateSaveLocation={directory}
    apply: systemctl start slurmctld
    basis: upstream
sources: https://github.com/SchedMD/slurm/blob/master/doc/man/man5/slurm.conf.5
