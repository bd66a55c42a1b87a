entry: slurm/gres-library-missing
tested_on: Slurm 24.11
scenario: 01c5b78e4197
remedy: 8ae84804d489
verdict: diagnosed
output: |
  slurmd: We were configured with nvml functionality, but that lib wasn't found on the system. Attempted loading libnvidia-ml.so and libnvidia-ml.so.1 without success. Last error is: libnvidia-ml.so.1: cannot open shared object file: No such file or directory
  slurmd: CPU frequency setting not configured for this node
  slurmd: slurmd version 24.11.5 started
  slurmd: slurmd started on Sat, 02 Jan 2027 13:32:35 +0000
  slurmd: CPUs=2 Boards=1 Sockets=2 Cores=1 Threads=1 Memory=24102 TmpDisk=12051 Uptime=3361 CPUSpecList=(null) FeaturesAvail=(null) FeaturesActive=(null)
