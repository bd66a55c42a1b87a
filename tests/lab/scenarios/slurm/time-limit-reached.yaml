script: |
  #SBATCH --time=1
  sleep 100
seconds: 150
values: {limit: "5"}
