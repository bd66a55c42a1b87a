entry: htcondor/jobs-suspended
tested_on: HTCondor 23.9
scenario: d75a8377cc25
remedy: 1ab2cc4b0bad
verdict: diagnosed
output: "Submitting job(s).\n1 job(s) submitted to cluster 1.\n\n\n-- Schedd: node01 : <127.0.0.1:9618?...\
  \ @ 01/02/27 13:39:58\nOWNER BATCH_NAME    SUBMITTED   DONE   RUN    IDLE  TOTAL\
  \ JOB_IDS\nalice ID: 1        1/2  13:39      _      _      1      1 1.0\n\nTotal\
  \ for query: 1 jobs; 0 completed, 0 removed, 0 idle, 0 running, 0 held, 1 suspended\n\
  Total for alice: 1 jobs; 0 completed, 0 removed, 0 idle, 0 running, 0 held, 1 suspended\n\
  Total for all users: 1 jobs; 0 completed, 0 removed, 0 idle, 0 running, 0 held,\
  \ 1 suspended\n\n000 (001.000.000) 2027-01-02 13:39:43 Job submitted from host:\
  \ <127.0.0.1:9618?addrs=127.0.0.1-9618&alias=node01&noUDP&sock=schedd_63_ca8e>\n\
  ...\n001 (001.000.000) 2027-01-02 13:39:43 Job executing on host: <127.0.0.1:9618?addrs=127.0.0.1-9618&alias=node01&noUDP&sock=startd_63_ca8e>\n\
  \tSlotName: slot1_1@node01\n\tCondorScratchDir = \"/var/lib/condor/execute/dir_189\"\
  \n\tCpus = 1\n\tDisk = 2048\n\tGPUs = 0\n\tMemory = 128\n...\n010 (001.000.000)\
  \ 2027-01-02 13:39:44 Job was suspended.\n\tNumber of processes actually suspended:\
  \ 2\n...\n006 (001.000.000) 2027-01-02 13:39:44 Image size of job updated: 6652\n\
  \t5  -  MemoryUsage of job (MB)\n\t4832  -  ResidentSetSize of job (KB)\n...\n"
