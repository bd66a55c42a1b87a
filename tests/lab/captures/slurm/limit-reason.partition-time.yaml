entry: slurm/limit-reason#PartitionTimeLimit
tested_on: Slurm 24.11
scenario: f22b0662d7ea
remedy: 5a9093750407
verdict: diagnosed
output: |2
               JOBID PARTITION     NAME     USER ST       TIME  NODES NODELIST(REASON)
                   1     batch   job.sh    alice PD       0:00      1 (PartitionTimeLimit)
