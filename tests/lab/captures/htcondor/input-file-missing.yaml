entry: htcondor/input-file-missing
tested_on: HTCondor 23.9
scenario: d56152e41455
remedy: ac7809565ae3
verdict: diagnosed
output: "Submitting job(s).\n1 job(s) submitted to cluster 1.\n000 (001.000.000) 2027-01-02\
  \ 13:39:31 Job submitted from host: <127.0.0.1:9618?addrs=127.0.0.1-9618&alias=node01&noUDP&sock=schedd_61_6b5d>\n\
  ...\n040 (001.000.000) 2027-01-02 13:39:31 Started transferring input files\n\t\
  Transferring to host: <127.0.0.1:9618?addrs=127.0.0.1-9618&alias=node01&noUDP&sock=slot1_1_78_b53c_1>\n\
  ...\n040 (001.000.000) 2027-01-02 13:39:31 Finished transferring input files\n...\n\
  021 (001.000.000) 2027-01-02 13:39:31 Error from starter on slot1_1@node01:\n\t\
  Failed to transfer files: SHADOW at 127.0.0.1 failed to send file(s) to <127.0.0.1:33031>:\
  \ |Error: reading from file /home/alice/data.csv: (errno 2) No such file or directory;\
  \ STARTER failed to receive file(s) from <127.0.0.1:9618>\n\tCode 13 Subcode 2\n\
  ...\n004 (001.000.000) 2027-01-02 13:39:31 Job was evicted.\n\t(0) CPU times\n\t\
  \tUsr 0 00:00:00, Sys 0 00:00:00  -  Run Remote Usage\n\t\tUsr 0 00:00:00, Sys 0\
  \ 00:00:00  -  Run Local Usage\n\t0  -  Run Bytes Sent By Job\n\t21  -  Run Bytes\
  \ Received By Job\n\tTransfer input files failure at access point node01 while sending\
  \ files to execution point slot1_1@node01. Details: reading from file /home/alice/data.csv:\
  \ (errno 2) No such file or directory\n\tPartitionable Resources :    Usage  Request\
  \ Allocated\n\t   Cpus                 :                 1         1\n\t   Disk\
  \ (KB)            :        9        1      2048\n\t   GPUs                 :   \
  \                        0\n\t   Memory (MB)          :                 1      \
  \ 128\n...\n012 (001.000.000) 2027-01-02 13:39:31 Job was held.\n\tTransfer input\
  \ files failure at access point node01 while sending files to execution point slot1_1@node01.\
  \ Details: reading from file /home/alice/data.csv: (errno 2) No such file or directory\n\
  \tCode 13 Subcode 2\n...\n"
