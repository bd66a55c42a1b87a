rig: slurmdbd
root: sed -i s/DbdHost=node01/DbdHost=db1/ /etc/slurm/slurmdbd.conf
job: slurm-restart
by: root
values: {name: node01}
