root: chmod 777 /etc/munge
job: systemctl restart munge && sinfo
by: root
values: {directory: /etc/munge}
