script: |
  #SBATCH --time=5
  sleep 100
user: |
  sbatch --parsable job.sh > job.id
  await 'squeue --states=RUNNING | grep job.sh'
job: scontrol update JobId=$(cat job.id) TimeLimit=30
check: squeue --noheader --format=%l | grep -x 30:00
values: {limit: "30"}
