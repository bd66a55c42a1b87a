title: A node stays drained or down after its fault is mended
symptoms:
  - sinfo shows the node in drain state and jobs do not run on it
  - slurm node is still drained or down although slurmd is running
  - slurm node remains drained after rebooting and restarting slurmd
  - several nodes are stuck in drng or drain in sinfo
  - slurm keeps putting nodes into drain and I cannot tell why
  - whole slurm partition shows down and accepts no work
  - I resume the slurm nodes and hours later they are drained again
cause: Slurm never clears a drain by itself, even across restarts, and a down node returns only as `ReturnToService` allows.
steps:
  - do: Read the reason, who set it and when. Paste it here for a closer diagnosis.
    run: sinfo -R -o '%60E %12u %19H %N'
  - by: admin
    do: On the node, follow the reason up. Too little memory or too few CPUs or GPUs means that `slurmd -C` or `slurmd -G` disagrees with slurm.conf. Not responding means slurmd, a firewall, name lookup or the clock. Kill task failed usually means stuck storage. Prolog, epilog and health-check failures are in slurmd's log.
    run: systemctl status slurmd; slurmd -C
changes:
  - by: admin
    do: Once that fault is gone, resume the node. If it drains again, the fault is still there.
    apply: scontrol update NodeName={node} State=RESUME
    basis: reproduced
    tested_on: Slurm 24.11
  - by: admin
    when: it drains again
    do: Follow the reason. Low memory or CPUs, or a GRES count, means that slurm.conf (`RealMemory`, `CPUs`, `Gres`) exceeds what `slurmd -C` finds. "Kill task failed" points to stuck I/O or a short `UnkillableStepTimeout`. A prolog, epilog or health check error is in slurmd's log.
    basis: suggested
sources:
  - https://github.com/SchedMD/slurm/blob/master/doc/html/troubleshoot.shtml
  - https://github.com/SchedMD/slurm/blob/master/doc/html/faq.shtml
