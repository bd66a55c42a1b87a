config: SlurmctldPidFile=/run/slurmctld.pid
job: systemctl restart slurmctld; journalctl -u slurmctld
by: root
