entry: slurm/limit-reason#DependencyNeverSatisfied
tested_on: Slurm 24.11
scenario: 21cf77b613f7
remedy: f000f99f7060
verdict: diagnosed
output: |2
               JOBID PARTITION     NAME     USER ST       TIME  NODES NODELIST(REASON)
                   2     batch   job.sh    alice PD       0:00      1 (DependencyNeverSatisfied)
