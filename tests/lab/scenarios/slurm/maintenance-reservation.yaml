root: scontrol create reservation starttime=now+30minutes duration=120 users=root flags=maint nodes=ALL
check: slurm-wait
values: {limit: "10"}
