root: chmod 777 /var/spool/slurmctld
job: systemctl restart slurmctld; journalctl -u slurmctld
by: root
values: {state_dir: /var/spool/slurmctld}
