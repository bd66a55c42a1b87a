entry: htcondor/memory-limit
tested_on: HTCondor 23.9
scenario: dde310758295
remedy: 59e5b7d76240
verdict: diagnosed
output: "Submitting job(s).\n1 job(s) submitted to cluster 1.\n000 (001.000.000) 2027-01-02\
  \ 13:40:03 Job submitted from host: <127.0.0.1:9618?addrs=127.0.0.1-9618&alias=node01&noUDP&sock=schedd_63_ca8e>\n\
  ...\n001 (001.000.000) 2027-01-02 13:40:03 Job executing on host: <127.0.0.1:9618?addrs=127.0.0.1-9618&alias=node01&noUDP&sock=startd_63_ca8e>\n\
  \tSlotName: slot1_1@node01\n\tCondorScratchDir = \"/var/lib/condor/execute/dir_183\"\
  \n\tCpus = 1\n\tDisk = 2048\n\tGPUs = 0\n\tMemory = 128\n...\n006 (001.000.000)\
  \ 2027-01-02 13:40:04 Image size of job updated: 311472\n\t298  -  MemoryUsage of\
  \ job (MB)\n\t304716  -  ResidentSetSize of job (KB)\n...\n021 (001.000.000) 2027-01-02\
  \ 13:40:05 Error from starter on slot1_1@node01:\n\tmemory usage exceeded request_memory\n\
  \tCode 21 Subcode 102\n...\n004 (001.000.000) 2027-01-02 13:40:05 Job was evicted.\n\
  \t(0) CPU times\n\t\tUsr 0 00:00:00, Sys 0 00:00:00  -  Run Remote Usage\n\t\tUsr\
  \ 0 00:00:00, Sys 0 00:00:00  -  Run Local Usage\n\t0  -  Run Bytes Sent By Job\n\
  \t0  -  Run Bytes Received By Job\n\tError from slot1_1@node01: memory usage exceeded\
  \ request_memory\n\tPartitionable Resources :    Usage  Request Allocated\n\t  \
  \ Cpus                 :        0        1         1\n\t   Disk (KB)           \
  \ :        1        1      2048\n\t   GPUs                 :                   \
  \        0\n\t   Memory (MB)          :      298      128       128\n\t   TimeSlotBusy\
  \ (s)     :        2\n...\n012 (001.000.000) 2027-01-02 13:40:05 Job was held.\n\
  \tError from slot1_1@node01: memory usage exceeded request_memory\n\tCode 21 Subcode\
  \ 102\n...\n"
