entry: slurm/gres-file-missing
tested_on: Slurm 24.11
scenario: 2ee971045028
remedy: 8ab9cc4bcfc7
verdict: diagnosed
output: |
  slurmd: Can not stat gres.conf file (/etc/slurm/gres.conf), using slurm.conf data
  slurmd: warning: Ignoring file-less GPU gpu:(null) from final GRES list
  slurmd: CPU frequency setting not configured for this node
  slurmd: slurmd version 24.11.5 started
  slurmd: slurmd started on Sat, 02 Jan 2027 13:32:34 +0000
  slurmd: CPUs=2 Boards=1 Sockets=2 Cores=1 Threads=1 Memory=24102 TmpDisk=12051 Uptime=3360 CPUSpecList=(null) FeaturesAvail=(null) FeaturesActive=(null)
