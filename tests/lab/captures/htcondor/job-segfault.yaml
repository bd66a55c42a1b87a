entry: htcondor/job-segfault
tested_on: HTCondor 23.9
scenario: bc71b7aeb3cd
remedy: d56bd3a6e7e1
verdict: diagnosed
output: "Submitting job(s).\n1 job(s) submitted to cluster 1.\n000 (001.000.000) 2027-01-02\
  \ 13:39:36 Job submitted from host: <127.0.0.1:9618?addrs=127.0.0.1-9618&alias=node01&noUDP&sock=schedd_61_6b5d>\n\
  ...\n001 (001.000.000) 2027-01-02 13:39:36 Job executing on host: <127.0.0.1:9618?addrs=127.0.0.1-9618&alias=node01&noUDP&sock=startd_61_6b5d>\n\
  \tSlotName: slot1_1@node01\n\tCondorScratchDir = \"/var/lib/condor/execute/dir_206\"\
  \n\tCpus = 1\n\tDisk = 2048\n\tGPUs = 0\n\tMemory = 128\n...\n006 (001.000.000)\
  \ 2027-01-02 13:39:36 Image size of job updated: 17\n\t5  -  MemoryUsage of job\
  \ (MB)\n\t4468  -  ResidentSetSize of job (KB)\n...\n005 (001.000.000) 2027-01-02\
  \ 13:39:36 Job terminated.\n\t(0) Abnormal termination (signal 11)\n\t(0) No core\
  \ file\n\t\tUsr 0 00:00:00, Sys 0 00:00:00  -  Run Remote Usage\n\t\tUsr 0 00:00:00,\
  \ Sys 0 00:00:00  -  Run Local Usage\n\t\tUsr 0 00:00:00, Sys 0 00:00:00  -  Total\
  \ Remote Usage\n\t\tUsr 0 00:00:00, Sys 0 00:00:00  -  Total Local Usage\n\t0  -\
  \  Run Bytes Sent By Job\n\t0  -  Run Bytes Received By Job\n\t0  -  Total Bytes\
  \ Sent By Job\n\t0  -  Total Bytes Received By Job\n\tPartitionable Resources :\
  \    Usage  Request Allocated\n\t   Cpus                 :                 1   \
  \      1\n\t   Disk (KB)            :       17       17      2048\n\t   GPUs   \
  \              :                           0\n\t   Memory (MB)          :      \
  \  5        1       128\n\t   TimeExecute (s)      :        0\n\t   TimeSlotBusy\
  \ (s)     :        0\n\n\tJob terminated of its own accord at 2027-01-02T13:39:36Z\
  \ with signal 11.\n...\n"
