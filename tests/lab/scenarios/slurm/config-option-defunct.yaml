root: echo CgroupAutomount=yes >> /etc/slurm/cgroup.conf
job: systemctl restart slurmd; journalctl -u slurmd
by: root
values: {conf: cgroup.conf, option: CgroupAutomount}
