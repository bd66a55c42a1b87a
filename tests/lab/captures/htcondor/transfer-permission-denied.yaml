entry: htcondor/transfer-permission-denied
tested_on: HTCondor 23.9
scenario: d0bf2f93b34e
remedy: 6f535fdcb97f
verdict: diagnosed
output: "Submitting job(s).\n1 job(s) submitted to cluster 1.\n000 (001.000.000) 2027-01-02\
  \ 13:41:30 Job submitted from host: <127.0.0.1:9618?addrs=127.0.0.1-9618&alias=node01&noUDP&sock=schedd_57_acfc>\n\
  ...\n040 (001.000.000) 2027-01-02 13:41:30 Started transferring input files\n\t\
  Transferring to host: <127.0.0.1:9618?addrs=127.0.0.1-9618&alias=node01&noUDP&sock=slot1_1_74_e3bc_1>\n\
  ...\n040 (001.000.000) 2027-01-02 13:41:30 Finished transferring input files\n...\n\
  021 (001.000.000) 2027-01-02 13:41:30 Error from starter on slot1_1@node01:\n\t\
  Failed to transfer files: SHADOW at 127.0.0.1 failed to send file(s) to <127.0.0.1:43237>:\
  \ |Error: reading from file /home/alice/data.csv: (errno 13) Permission denied;\
  \ STARTER failed to receive file(s) from <127.0.0.1:9618>\n\tCode 13 Subcode 13\n\
  ...\n004 (001.000.000) 2027-01-02 13:41:30 Job was evicted.\n\t(0) CPU times\n\t\
  \tUsr 0 00:00:00, Sys 0 00:00:00  -  Run Remote Usage\n\t\tUsr 0 00:00:00, Sys 0\
  \ 00:00:00  -  Run Local Usage\n\t0  -  Run Bytes Sent By Job\n\t21  -  Run Bytes\
  \ Received By Job\n\tTransfer input files failure at access point node01 while sending\
  \ files to execution point slot1_1@node01. Details: reading from file /home/alice/data.csv:\
  \ (errno 13) Permission denied\n\tPartitionable Resources :    Usage  Request Allocated\n\
  \t   Cpus                 :                 1         1\n\t   Disk (KB)        \
  \    :        9        1      2048\n\t   GPUs                 :                \
  \           0\n\t   Memory (MB)          :                 1       128\n...\n012\
  \ (001.000.000) 2027-01-02 13:41:30 Job was held.\n\tTransfer input files failure\
  \ at access point node01 while sending files to execution point slot1_1@node01.\
  \ Details: reading from file /home/alice/data.csv: (errno 13) Permission denied\n\
  \tCode 13 Subcode 13\n...\n"
