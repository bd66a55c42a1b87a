entry: slurm/limit-reason#QOSMaxWallDurationPerJobLimit
tested_on: Slurm 24.11
scenario: 1342af5388a3
remedy: e041f63bb696
verdict: diagnosed
output: |2
               JOBID PARTITION     NAME     USER ST       TIME  NODES NODELIST(REASON)
                   1     batch   job.sh    alice PD       0:00      1 (QOSMaxWallDurationPerJobLimit)
