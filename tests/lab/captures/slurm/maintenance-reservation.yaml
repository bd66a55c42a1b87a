entry: slurm/maintenance-reservation
tested_on: Slurm 24.11
scenario: 387e24ce41a3
remedy: 5a9093750407
verdict: diagnosed
output: |2
               JOBID PARTITION     NAME     USER ST       TIME  NODES NODELIST(REASON)
                   1     batch   job.sh    alice PD       0:00      1 (ReqNodeNotAvail, Reserved for maintenance)
