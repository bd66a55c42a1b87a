entry: htcondor/exec-format-error
tested_on: HTCondor 23.9
scenario: 48a0b6ecfd2a
remedy: f3f3ead50a5b
verdict: diagnosed
output: "Submitting job(s).\n1 job(s) submitted to cluster 1.\n000 (001.000.000) 2027-01-02\
  \ 13:39:24 Job submitted from host: <127.0.0.1:9618?addrs=127.0.0.1-9618&alias=node01&noUDP&sock=schedd_57_acfc>\n\
  ...\n001 (001.000.000) 2027-01-02 13:39:25 Job executing on host: <127.0.0.1:9618?addrs=127.0.0.1-9618&alias=node01&noUDP&sock=startd_57_acfc>\n\
  \tSlotName: slot1_1@node01\n\tCondorScratchDir = \"/var/lib/condor/execute/dir_239\"\
  \n\tCpus = 1\n\tDisk = 2048\n\tGPUs = 0\n\tMemory = 128\n...\n021 (001.000.000)\
  \ 2027-01-02 13:39:25 Error from starter on slot1_1@node01:\n\tFailed to execute\
  \ '/home/alice/job.sh': (errno=8: 'Exec format error')\n\tCode 6 Subcode 8\n...\n\
  004 (001.000.000) 2027-01-02 13:39:25 Job was evicted.\n\t(0) CPU times\n\t\tUsr\
  \ 0 00:00:00, Sys 0 00:00:00  -  Run Remote Usage\n\t\tUsr 0 00:00:00, Sys 0 00:00:00\
  \  -  Run Local Usage\n\t0  -  Run Bytes Sent By Job\n\t0  -  Run Bytes Received\
  \ By Job\n\tError from slot1_1@node01: Failed to execute '/home/alice/job.sh': (errno=8:\
  \ 'Exec format error')\n\tPartitionable Resources :    Usage  Request Allocated\n\
  \t   Cpus                 :                 1         1\n\t   Disk (KB)        \
  \    :        1        1      2048\n\t   GPUs                 :                \
  \           0\n\t   Memory (MB)          :                 1       128\n\t   TimeSlotBusy\
  \ (s)     :        0\n...\n012 (001.000.000) 2027-01-02 13:39:25 Job was held.\n\
  \tError from slot1_1@node01: Failed to execute '/home/alice/job.sh': (errno=8: 'Exec\
  \ format error')\n\tCode 6 Subcode 8\n...\n"
