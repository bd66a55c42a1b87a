root: scontrol update NodeName=node01 State=DRAIN Reason=disk
says: My Slurm node stays in drain state although the fault is fixed, and jobs do not run on it
paste: sinfo
