entry: slurm/config-option-defunct
tested_on: Slurm 24.11
scenario: 1641fef36fed
remedy: 507dfd8ab127
verdict: diagnosed
output: |
  slurmd: error: The option "CgroupAutomount" is defunct, please remove it from cgroup.conf.
  slurmd: CPU frequency setting not configured for this node
  slurmd: slurmd version 24.11.5 started
  slurmd: slurmd started on Sat, 02 Jan 2027 13:31:59 +0000
  slurmd: CPUs=2 Boards=1 Sockets=2 Cores=1 Threads=1 Memory=24102 TmpDisk=12051 Uptime=3325 CPUSpecList=(null) FeaturesAvail=(null) FeaturesActive=(null)
