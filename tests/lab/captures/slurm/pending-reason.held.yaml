entry: slurm/pending-reason#JobHeldUser
tested_on: Slurm 24.11
scenario: 4642148d0eeb
remedy: 843598aa691d
verdict: diagnosed
output: |2
               JOBID PARTITION     NAME     USER ST       TIME  NODES NODELIST(REASON)
                   1     batch   job.sh    alice PD       0:00      1 (JobHeldUser)
