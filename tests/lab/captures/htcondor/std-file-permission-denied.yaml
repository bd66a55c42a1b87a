entry: htcondor/std-file-permission-denied
tested_on: HTCondor 23.9
scenario: 33884c37f9d6
remedy: 14b988e4c540
verdict: diagnosed
output: "Submitting job(s).\n1 job(s) submitted to cluster 1.\n000 (001.000.000) 2027-01-02\
  \ 13:41:04 Job submitted from host: <127.0.0.1:9618?addrs=127.0.0.1-9618&alias=node01&noUDP&sock=schedd_63_ca8e>\n\
  ...\n021 (001.000.000) 2027-01-02 13:41:04 Error from starter on slot1_1@node01:\n\
  \tFailed to open '/home/alice/job.out' as standard output: Permission denied (errno\
  \ 13)\n\tCode 7 Subcode 13\n...\n004 (001.000.000) 2027-01-02 13:41:04 Job was evicted.\n\
  \t(0) CPU times\n\t\tUsr 0 00:00:00, Sys 0 00:00:00  -  Run Remote Usage\n\t\tUsr\
  \ 0 00:00:00, Sys 0 00:00:00  -  Run Local Usage\n\t0  -  Run Bytes Sent By Job\n\
  \t0  -  Run Bytes Received By Job\n\tError from slot1_1@node01: Failed to open '/home/alice/job.out'\
  \ as standard output: Permission denied (errno 13)\n\tPartitionable Resources :\
  \    Usage  Request Allocated\n\t   Cpus                 :                 1   \
  \      1\n\t   Disk (KB)            :        1        1      2048\n\t   GPUs   \
  \              :                           0\n\t   Memory (MB)          :      \
  \           1       128\n...\n012 (001.000.000) 2027-01-02 13:41:04 Job was held.\n\
  \tError from slot1_1@node01: Failed to open '/home/alice/job.out' as standard output:\
  \ Permission denied (errno 13)\n\tCode 7 Subcode 13\n...\n"
