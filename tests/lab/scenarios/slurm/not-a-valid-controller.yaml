root: sed -i 's/^SlurmctldHost=.*/SlurmctldHost=head1(127.0.0.1)/' /etc/slurm/slurm.conf
job: slurm-restart
by: root
values: {name: node01}
