title: systemd waits for a pid file that the Slurm daemon writes elsewhere
weight: broad
match:
  - phrase: Can't open PID file
    with_any:
      - slurmd.service
      - slurmctld.service
      - slurmdbd.service
  - phrase: not readable (yet?) after start
    with_any:
      - slurmd.pid
      - slurmctld.pid
      - slurmdbd.pid
symptoms:
  - systemctl start slurmd hangs and times out, but slurmd -D works
  - systemd kills slurmctld about ninety seconds after starting it
  - systemctl restart slurmdbd hangs and then times out every time
  - slurm service stays activating and fails although the daemon logs a normal start
cause: With a `Type=forking` unit, `PIDFile=` must equal the path in Slurm's configuration, or systemd kills the daemon after a timeout. The line also appears briefly on good starts, and when the daemon exits for another reason.
steps:
  - do: Compare the paths. If they agree, read the daemon's own log.
    run: systemctl cat slurmd slurmctld | grep PIDFile; grep -i PidFile /etc/slurm*/slurm.conf
changes:
  - by: admin
    do: Write the paths that the units' `PIDFile=` lines give, which are usually these.
    file: slurm.conf
    set: |
      SlurmctldPidFile=/run/slurmctld.pid
      SlurmdPidFile=/run/slurmd.pid
    apply: systemctl restart slurmctld slurmd
    basis: reported
  - by: admin
    when: it is slurmdbd
    do: Set `PidFile` in slurmdbd.conf to the path in its unit.
    basis: suggested
sources:
  - https://github.com/galaxyproject/ansible-slurm/issues/10
examples:
  - "systemd[1]: slurmd.service: Can't open PID file /run/slurmd.pid (yet?) after start: Operation not permitted"
