rig: slurmdbd
job: scontrol update NodeName=node01 State=DRAIN Reason=fan
values: {level: Admin}
