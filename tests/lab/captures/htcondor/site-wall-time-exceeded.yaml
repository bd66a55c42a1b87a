entry: htcondor/site-wall-time-exceeded
tested_on: HTCondor 23.9
scenario: c9458514f600
remedy: f3ace3dd4e33
verdict: diagnosed
output: "Submitting job(s).\n1 job(s) submitted to cluster 1.\n000 (001.000.000) 2027-01-02\
  \ 13:40:29 Job submitted from host: <127.0.0.1:9618?addrs=127.0.0.1-9618&alias=node01&noUDP&sock=schedd_63_ca8e>\n\
  ...\n001 (001.000.000) 2027-01-02 13:40:29 Job executing on host: <127.0.0.1:9618?addrs=127.0.0.1-9618&alias=node01&noUDP&sock=startd_63_ca8e>\n\
  \tSlotName: slot1_1@node01\n\tCondorScratchDir = \"/var/lib/condor/execute/dir_183\"\
  \n\tCpus = 1\n\tDisk = 2048\n\tGPUs = 0\n\tMemory = 128\n...\n006 (001.000.000)\
  \ 2027-01-02 13:40:30 Image size of job updated: 6652\n\t5  -  MemoryUsage of job\
  \ (MB)\n\t4592  -  ResidentSetSize of job (KB)\n...\n009 (001.000.000) 2027-01-02\
  \ 13:40:32 Job was aborted.\n\tJob removed by SYSTEM_PERIODIC_REMOVE due to wall\
  \ time exceeded allowed max.\n...\n"
