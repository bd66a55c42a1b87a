entry: slurm/pending-reason#PartitionDown
tested_on: Slurm 24.11
scenario: 7448751f8c02
remedy: 342b2e79717c
verdict: diagnosed
output: |2
               JOBID PARTITION     NAME     USER ST       TIME  NODES NODELIST(REASON)
                   1     batch   job.sh    alice PD       0:00      1 (PartitionDown)
