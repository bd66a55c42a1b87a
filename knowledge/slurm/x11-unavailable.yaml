title: Slurm's X11 forwarding is off or failed on the node
match:
  - X11 forwarding not available
  - x11 port forwarding setup failed
  - failed to create temporary XAUTHORITY file
  - Error setting up X11 forwarding from remote
  - phrase: failed to run xauth
    with_any: [slurmstepd, extern]
  - "X11 forwarding not built in"
  - "could not get x11 forwarding display for job"
symptoms:
  - srun --x11 does not open any window
  - graphical programs work on the login node but not in slurm jobs
  - X11 forwarding fails on compute nodes under salloc
  - matlab gui does not appear from my interactive slurm job
cause: Built-in forwarding needs `PrologFlags=X11` and the `xauth` program on the compute nodes.
steps:
  - do: See whether it is enabled.
    run: scontrol show config | grep PrologFlags
changes:
  - by: user
    do: Get a node with `salloc` and reach it with `ssh -X`, if the site allows that.
    basis: suggested
  - by: admin
    do: Install xauth on the nodes and add X11 to any flags already set.
    file: slurm.conf
    set: PrologFlags={existing},X11
    apply: systemctl restart slurmctld slurmd
    basis: upstream
sources:
  - https://slurm.schedmd.com/faq.html
  - https://github.com/SchedMD/slurm/blob/master/src/slurmd/slurmstepd/mgr.c
examples: "srun: error: Unable to allocate resources: X11 forwarding not available"
