root: scontrol update NodeName=node01 State=DRAIN Reason=maintenance
job: sleep 3; timeout 4 srun hostname
