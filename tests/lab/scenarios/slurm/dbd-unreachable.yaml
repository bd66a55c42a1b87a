rig: slurmdbd
root: systemctl stop slurmdbd
job: sacct
