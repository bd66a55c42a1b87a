entry: htcondor/allowed-duration-exceeded
tested_on: HTCondor 23.9
scenario: 6965b2664a08
remedy: d4117f18f3d8
verdict: diagnosed
output: "Submitting job(s).\n1 job(s) submitted to cluster 1.\n000 (001.000.000) 2027-01-02\
  \ 13:38:55 Job submitted from host: <127.0.0.1:9618?addrs=127.0.0.1-9618&alias=node01&noUDP&sock=schedd_57_acfc>\n\
  ...\n040 (001.000.000) 2027-01-02 13:38:56 Started transferring input files\n\t\
  Transferring to host: <127.0.0.1:9618?addrs=127.0.0.1-9618&alias=node01&noUDP&sock=slot1_1_74_e3bc_1>\n\
  ...\n040 (001.000.000) 2027-01-02 13:38:56 Finished transferring input files\n...\n\
  001 (001.000.000) 2027-01-02 13:38:57 Job executing on host: <127.0.0.1:9618?addrs=127.0.0.1-9618&alias=node01&noUDP&sock=startd_57_acfc>\n\
  \tSlotName: slot1_1@node01\n\tCondorScratchDir = \"/var/lib/condor/execute/dir_214\"\
  \n\tCpus = 1\n\tDisk = 2048\n\tGPUs = 0\n\tMemory = 128\n...\n006 (001.000.000)\
  \ 2027-01-02 13:38:59 Image size of job updated: 6652\n\t5  -  MemoryUsage of job\
  \ (MB)\n\t4652  -  ResidentSetSize of job (KB)\n...\n012 (001.000.000) 2027-01-02\
  \ 13:39:01 Job was held.\n\tThe job exceeded allowed execute duration of 00:02\n\
  \tCode 47 Subcode 0\n...\n"
