entry: slurm/invalid-qos
tested_on: Slurm 24.11
scenario: 89c0b0911794
remedy: aed8b40e71d9
verdict: diagnosed
output: |2
               JOBID PARTITION     NAME     USER ST       TIME  NODES NODELIST(REASON)
                   1     batch   job.sh    alice PD       0:00      1 (Job's QOS not permitted to use this partition (batch allows normal not long))
