root: sed -i 's/^SlurmctldHost=.*/SlurmctldHost=head1/' /etc/slurm/slurm.conf
job: sinfo
values: {controller: node01, address: 127.0.0.1}
