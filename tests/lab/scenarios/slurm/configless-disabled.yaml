job: sinfo --version > /dev/null; systemctl restart slurmd
by: root
root: echo 'SLURMD_OPTIONS="--conf-server node01"' > /etc/default/slurmd
paste: journalctl -u slurmctld | tail -n 3
