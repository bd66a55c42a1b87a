root: echo AccountingStoreJobComment=YES >> /etc/slurm/slurm.conf
job: slurm-restart
by: root
values: {option: AccountingStoreJobComment}
