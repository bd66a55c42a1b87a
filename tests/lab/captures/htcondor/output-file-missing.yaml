entry: htcondor/output-file-missing
tested_on: HTCondor 23.9
scenario: 760d31c9ba4c
remedy: dfa08b2abb86
verdict: diagnosed
output: "Submitting job(s).\n1 job(s) submitted to cluster 1.\n000 (001.000.000) 2027-01-02\
  \ 13:40:18 Job submitted from host: <127.0.0.1:9618?addrs=127.0.0.1-9618&alias=node01&noUDP&sock=schedd_57_acfc>\n\
  ...\n040 (001.000.000) 2027-01-02 13:40:18 Started transferring input files\n\t\
  Transferring to host: <127.0.0.1:9618?addrs=127.0.0.1-9618&alias=node01&noUDP&sock=slot1_1_74_e3bc_1>\n\
  ...\n001 (001.000.000) 2027-01-02 13:40:18 Job executing on host: <127.0.0.1:9618?addrs=127.0.0.1-9618&alias=node01&noUDP&sock=startd_57_acfc>\n\
  \tSlotName: slot1_1@node01\n\tCondorScratchDir = \"/var/lib/condor/execute/dir_171\"\
  \n\tCpus = 1\n\tDisk = 2048\n\tGPUs = 0\n\tMemory = 128\n...\n040 (001.000.000)\
  \ 2027-01-02 13:40:18 Finished transferring input files\n...\n006 (001.000.000)\
  \ 2027-01-02 13:40:18 Image size of job updated: 1\n\t5  -  MemoryUsage of job (MB)\n\
  \t4636  -  ResidentSetSize of job (KB)\n...\n040 (001.000.000) 2027-01-02 13:40:18\
  \ Started transferring output files\n...\n021 (001.000.000) 2027-01-02 13:40:18\
  \ Error from starter on slot1_1@node01:\n\tSTARTER at 127.0.0.1 failed to send file(s)\
  \ to <127.0.0.1:9618>: |Error: reading from file /var/lib/condor/execute/dir_171/results.txt:\
  \ (errno 2) No such file or directory; SHADOW failed to receive file(s) from <127.0.0.1:38141>\n\
  \tCode 13 Subcode 2\n...\n004 (001.000.000) 2027-01-02 13:40:18 Job was evicted.\n\
  \t(0) CPU times\n\t\tUsr 0 00:00:00, Sys 0 00:00:00  -  Run Remote Usage\n\t\tUsr\
  \ 0 00:00:00, Sys 0 00:00:00  -  Run Local Usage\n\t0  -  Run Bytes Sent By Job\n\
  \t30  -  Run Bytes Received By Job\n\tTransfer output files failure at execution\
  \ point slot1_1@node01 while sending files to access point node01. Details: reading\
  \ from file /var/lib/condor/execute/dir_171/results.txt: (errno 2) No such file\
  \ or directory\n\tPartitionable Resources :    Usage  Request Allocated\n\t   Cpus\
  \                 :                 1         1\n\t   Disk (KB)            :   \
  \     9        1      2048\n\t   GPUs                 :                        \
  \   0\n\t   Memory (MB)          :        5        1       128\n\t   TimeExecute\
  \ (s)      :        0\n\t   TimeSlotBusy (s)     :        0\n...\n012 (001.000.000)\
  \ 2027-01-02 13:40:18 Job was held.\n\tTransfer output files failure at execution\
  \ point slot1_1@node01 while sending files to access point node01. Details: reading\
  \ from file /var/lib/condor/execute/dir_171/results.txt: (errno 2) No such file\
  \ or directory\n\tCode 12 Subcode 2\n...\n"
