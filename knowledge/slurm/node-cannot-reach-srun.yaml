title: The compute node cannot connect back to srun
match:
  - Slurmd could not connect IO
  - timeout waiting for task launch, started
  - timeout waiting for I/O connect
  - phrase: "error: connect io:"
    with_any: [slurmstepd, IO setup failed, srun]
  - "error: connect io: Connection refused"
  - "error: connect io: Connection timed out"
  - "error: connect io: No route to host"
symptoms:
  - sbatch jobs run fine but srun from the login node hangs
  - srun --pty bash gets an allocation but never gives a prompt
  - interactive srun hangs after resources are allocated, batch jobs work
  - srun hostname never returns when the firewall is on
  - srun works from the controller but freezes from another submit host
  - srun prints no output from remote nodes and has to be interrupted
  - srun hangs when the submit host has two network interfaces or is behind NAT
  - srun from a docker container or cloud login node never returns
cause: Tasks send their output to ports that srun opens on the submitting host. A firewall, NAT or wrong address blocks that path, or a node is too stuck to start tasks. "Could not connect IO" can also mean that the output file could not be opened.
steps:
  - do: If this works while a plain srun does not, the path back to the login host is blocked.
    run: sbatch --wrap='srun hostname'
  - by: admin
    do: In the node's slurmd log, "connect io" means the network and "Could not open stdout" a path.
changes:
  - by: admin
    do: Keep srun to one range of ports, and allow that TCP range from the compute nodes to every submitting host and between nodes.
    file: slurm.conf
    set: SrunPortRange=60001-63000
    apply: scontrol reconfigure
    basis: upstream
  - by: admin
    when: there is no firewall between them
    do: Check that the submitting host's name does not map to 127.0.1.1 or a public address in /etc/hosts.
    basis: suggested
sources:
  - https://github.com/SchedMD/slurm/blob/master/doc/man/man5/slurm.conf.5
  - https://github.com/SchedMD/slurm/blob/master/src/api/step_launch.c
examples: "srun: error: timeout waiting for task launch, started 0 of 2 tasks"
