entry: htcondor/output-directory-missing
tested_on: HTCondor 23.9
scenario: f0ed1c32678c
remedy: 17ec56c6bf5a
verdict: diagnosed
output: "Submitting job(s).\n1 job(s) submitted to cluster 1.\n000 (001.000.000) 2027-01-02\
  \ 13:40:17 Job submitted from host: <127.0.0.1:9618?addrs=127.0.0.1-9618&alias=node01&noUDP&sock=schedd_57_acfc>\n\
  ...\n021 (001.000.000) 2027-01-02 13:40:17 Error from starter on slot1_1@node01:\n\
  \tFailed to open '/home/alice/logs/job.out' as standard output: No such file or\
  \ directory (errno 2)\n\tCode 7 Subcode 2\n...\n004 (001.000.000) 2027-01-02 13:40:17\
  \ Job was evicted.\n\t(0) CPU times\n\t\tUsr 0 00:00:00, Sys 0 00:00:00  -  Run\
  \ Remote Usage\n\t\tUsr 0 00:00:00, Sys 0 00:00:00  -  Run Local Usage\n\t0  - \
  \ Run Bytes Sent By Job\n\t0  -  Run Bytes Received By Job\n\tError from slot1_1@node01:\
  \ Failed to open '/home/alice/logs/job.out' as standard output: No such file or\
  \ directory (errno 2)\n\tPartitionable Resources :    Usage  Request Allocated\n\
  \t   Cpus                 :                 1         1\n\t   Disk (KB)        \
  \    :        1        1      2048\n\t   GPUs                 :                \
  \           0\n\t   Memory (MB)          :                 1       128\n...\n012\
  \ (001.000.000) 2027-01-02 13:40:17 Job was held.\n\tError from slot1_1@node01:\
  \ Failed to open '/home/alice/logs/job.out' as standard output: No such file or\
  \ directory (errno 2)\n\tCode 7 Subcode 2\n...\n"
