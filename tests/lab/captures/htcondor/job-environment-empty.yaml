entry: htcondor/job-environment-empty
tested_on: HTCondor 23.9
scenario: 6d9f0961832b
remedy: 84667bc486e6
verdict: diagnosed
output: "Submitting job(s).\n1 job(s) submitted to cluster 1.\n000 (001.000.000) 2027-01-02\
  \ 13:39:33 Job submitted from host: <127.0.0.1:9618?addrs=127.0.0.1-9618&alias=node01&noUDP&sock=schedd_57_acfc>\n\
  ...\n040 (001.000.000) 2027-01-02 13:39:33 Started transferring input files\n\t\
  Transferring to host: <127.0.0.1:9618?addrs=127.0.0.1-9618&alias=node01&noUDP&sock=slot1_1_74_e3bc_1>\n\
  ...\n040 (001.000.000) 2027-01-02 13:39:33 Finished transferring input files\n...\n\
  001 (001.000.000) 2027-01-02 13:39:34 Job executing on host: <127.0.0.1:9618?addrs=127.0.0.1-9618&alias=node01&noUDP&sock=startd_57_acfc>\n\
  \tSlotName: slot1_1@node01\n\tCondorScratchDir = \"/var/lib/condor/execute/dir_191\"\
  \n\tCpus = 1\n\tDisk = 2048\n\tGPUs = 0\n\tMemory = 128\n...\n006 (001.000.000)\
  \ 2027-01-02 13:39:34 Image size of job updated: 1\n\t5  -  MemoryUsage of job (MB)\n\
  \t4376  -  ResidentSetSize of job (KB)\n...\n040 (001.000.000) 2027-01-02 13:39:34\
  \ Started transferring output files\n...\n040 (001.000.000) 2027-01-02 13:39:34\
  \ Finished transferring output files\n...\n005 (001.000.000) 2027-01-02 13:39:34\
  \ Job terminated.\n\t(1) Normal termination (return value 1)\n\t\tUsr 0 00:00:00,\
  \ Sys 0 00:00:00  -  Run Remote Usage\n\t\tUsr 0 00:00:00, Sys 0 00:00:00  -  Run\
  \ Local Usage\n\t\tUsr 0 00:00:00, Sys 0 00:00:00  -  Total Remote Usage\n\t\tUsr\
  \ 0 00:00:00, Sys 0 00:00:00  -  Total Local Usage\n\t227  -  Run Bytes Sent By\
  \ Job\n\t55  -  Run Bytes Received By Job\n\t227  -  Total Bytes Sent By Job\n\t\
  55  -  Total Bytes Received By Job\n\tPartitionable Resources :    Usage  Request\
  \ Allocated\n\t   Cpus                 :        0        1         1\n\t   Disk\
  \ (KB)            :       14        1      2048\n\t   GPUs                 :   \
  \                        0\n\t   Memory (MB)          :        5        1      \
  \ 128\n\t   TimeExecute (s)      :        0\n\t   TimeSlotBusy (s)     :       \
  \ 1\n\n\tJob terminated of its own accord at 2027-01-02T13:39:34Z with exit-code\
  \ 1.\n...\nTraceback (most recent call last):\n  File \"/var/lib/condor/execute/dir_191/job.sh\"\
  , line 3, in <module>\n    print(os.environ[\"HOME\"])\n          ~~~~~~~~~~^^^^^^^^\n\
  \  File \"<frozen os>\", line 717, in __getitem__\nKeyError: 'HOME'\n"
