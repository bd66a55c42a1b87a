entry: htcondor/periodic-remove
tested_on: HTCondor 23.9
scenario: 50ea351d62ad
remedy: 0058e572597c
verdict: diagnosed
output: "Submitting job(s).\n1 job(s) submitted to cluster 1.\n000 (001.000.000) 2027-01-02\
  \ 13:40:22 Job submitted from host: <127.0.0.1:9618?addrs=127.0.0.1-9618&alias=node01&noUDP&sock=schedd_57_acfc>\n\
  ...\n001 (001.000.000) 2027-01-02 13:40:22 Job executing on host: <127.0.0.1:9618?addrs=127.0.0.1-9618&alias=node01&noUDP&sock=startd_57_acfc>\n\
  \tSlotName: slot1_1@node01\n\tCondorScratchDir = \"/var/lib/condor/execute/dir_171\"\
  \n\tCpus = 1\n\tDisk = 2048\n\tGPUs = 0\n\tMemory = 128\n...\n006 (001.000.000)\
  \ 2027-01-02 13:40:24 Image size of job updated: 6652\n\t5  -  MemoryUsage of job\
  \ (MB)\n\t4764  -  ResidentSetSize of job (KB)\n...\n009 (001.000.000) 2027-01-02\
  \ 13:40:26 Job was aborted.\n\tThe job attribute PeriodicRemove expression 'JobStatus\
  \ == 2 && time() - EnteredCurrentStatus > 2' evaluated to TRUE\n...\n"
