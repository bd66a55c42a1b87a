# MUNGE under Slurm, which is where people meet it.
image: trixie
version: echo Slurm $(sinfo --version | grep -oE '[0-9]+\.[0-9]+')
start: start-slurm
config: slurm.conf
job: slurm-job
values: {partition: batch, job: "$(cat job.id 2> /dev/null || echo 1)"}
