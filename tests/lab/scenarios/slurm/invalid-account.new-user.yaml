rig: slurmdbd
root: sacctmgr -i delete user alice
values: {name: physics}
change: sacctmgr add user
