config: MaxJobCount=2
user: sbatch --hold job.sh
seconds: 8
values: {count: "10000"}
