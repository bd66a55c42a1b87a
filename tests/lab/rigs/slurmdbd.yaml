image: trixie
version: echo Slurm $(sinfo --version | grep -oE '[0-9]+\.[0-9]+')
start: |
  echo AccountingStorageType=accounting_storage/slurmdbd >> /etc/slurm/slurm.conf
  echo AccountingStorageHost=node01 >> /etc/slurm/slurm.conf
  echo AccountingStorageEnforce=associations,limits,qos >> /etc/slurm/slurm.conf
  start-slurm accounting
config: slurm.conf
job: slurm-job
values: {partition: batch, account: physics, job: "$(cat job.id 2> /dev/null || echo 1)"}
