title: A hardware memory error killed the job
match: ON {node} UNCORRECTABLE MEMORY ERROR AT
cause: The node reported an uncorrectable memory error while the job ran. It is not a fault in the program.
changes:
  - by: user
    do: Resubmit, and send the administrators the job id and node so that they can check the DIMMs.
    basis: suggested
sources: https://github.com/SchedMD/slurm/blob/slurm-20-11-9-1/src/slurmd/slurmstepd/req.c
examples: "slurmstepd: error: *** STEP 77.0 ON cn04 UNCORRECTABLE MEMORY ERROR AT 2021-03-01T04:00:12 ***"
