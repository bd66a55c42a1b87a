root: sed -i 's/Nodes=ALL/Nodes=node[01-02]/' /etc/slurm/slurm.conf
job: slurm-restart
by: root
values: {defined_nodes: node01}
