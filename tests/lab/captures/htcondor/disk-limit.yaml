entry: htcondor/disk-limit
tested_on: HTCondor 23.9
scenario: f032b7342767
remedy: 30c9dc704e5f
verdict: diagnosed
output: "Submitting job(s).\n1 job(s) submitted to cluster 1.\n000 (001.000.000) 2027-01-02\
  \ 13:39:10 Job submitted from host: <127.0.0.1:9618?addrs=127.0.0.1-9618&alias=node01&noUDP&sock=schedd_63_ca8e>\n\
  ...\n040 (001.000.000) 2027-01-02 13:39:10 Started transferring input files\n\t\
  Transferring to host: <127.0.0.1:9618?addrs=127.0.0.1-9618&alias=node01&noUDP&sock=slot1_1_80_1dfc_1>\n\
  ...\n040 (001.000.000) 2027-01-02 13:39:10 Finished transferring input files\n...\n\
  001 (001.000.000) 2027-01-02 13:39:11 Job executing on host: <127.0.0.1:9618?addrs=127.0.0.1-9618&alias=node01&noUDP&sock=startd_63_ca8e>\n\
  \tSlotName: slot1_1@node01\n\tCondorScratchDir = \"/var/lib/condor/execute/dir_182\"\
  \n\tCpus = 1\n\tDisk = 6145\n\tGPUs = 0\n\tMemory = 128\n...\n006 (001.000.000)\
  \ 2027-01-02 13:39:12 Image size of job updated: 6652\n\t5  -  MemoryUsage of job\
  \ (MB)\n\t4752  -  ResidentSetSize of job (KB)\n...\n021 (001.000.000) 2027-01-02\
  \ 13:39:13 Error from starter on slot1_1@node01:\n\tdisk usage exceeded request_disk\n\
  \tCode 21 Subcode 104\n...\n004 (001.000.000) 2027-01-02 13:39:13 Job was evicted.\n\
  \t(0) CPU times\n\t\tUsr 0 00:00:00, Sys 0 00:00:00  -  Run Remote Usage\n\t\tUsr\
  \ 0 00:00:00, Sys 0 00:00:00  -  Run Local Usage\n\t0  -  Run Bytes Sent By Job\n\
  \t66  -  Run Bytes Received By Job\n\tError from slot1_1@node01: disk usage exceeded\
  \ request_disk\n\tPartitionable Resources :    Usage  Request Allocated\n\t   Cpus\
  \                 :        0        1         1\n\t   Disk (KB)            :   \
  \ 30734     5120      6145\n\t   GPUs                 :                        \
  \   0\n\t   Memory (MB)          :        5        1       128\n\t   TimeSlotBusy\
  \ (s)     :        3\n...\n012 (001.000.000) 2027-01-02 13:39:13 Job was held.\n\
  \tError from slot1_1@node01: disk usage exceeded request_disk\n\tCode 21 Subcode\
  \ 104\n...\n"
