entry: slurm/gres-count-low
tested_on: Slurm 24.11
scenario: 0d686fa870e3
remedy: b05888841522
verdict: diagnosed
output: |+
  NodeName=node01 Arch=x86_64 CoresPerSocket=1
     CPUAlloc=0 CPUEfctv=2 CPUTot=2 CPULoad=4.95
     AvailableFeatures=(null)
     ActiveFeatures=(null)
     Gres=gpu:2
     NodeAddr=node01 NodeHostName=node01 Version=24.11.5
     OS=Linux 7.3.0-fc-v793 #1 SMP PREEMPT_DYNAMIC Tue Jan  1 00:00:00 UTC 1980
     RealMemory=2000 AllocMem=0 FreeMem=21992 Sockets=2 Boards=1
     State=UNKNOWN+DRAIN+INVALID_REG ThreadsPerCore=1 TmpDisk=0 Weight=1 Owner=N/A MCS_label=N/A
     Partitions=batch
     BootTime=2027-01-02T12:36:34 SlurmdStartTime=2027-01-02T13:32:34
     LastBusyTime=2027-01-02T13:32:33 ResumeAfterTime=None
     CfgTRES=cpu=2,mem=2000M,billing=2
     AllocTRES=
     CurrentWatts=0 AveWatts=0

     Reason=gres/gpu count reported lower than configured (1 < 2) [slurm@2027-01-02T13:32:34]

...
