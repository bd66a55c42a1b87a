entry: htcondor/dollar-dollar-expansion
tested_on: HTCondor 23.9
scenario: 0fd4604f218f
remedy: aee4df324d62
verdict: diagnosed
output: "Submitting job(s).\n1 job(s) submitted to cluster 1.\nWARNING: the line 'sample =\
  \ 7' was unused by condor_submit. Is it a typo?\n000 (001.000.000) 2027-01-02 13:39:23\
  \ Job submitted from host: <127.0.0.1:9618?addrs=127.0.0.1-9618&alias=node01&noUDP&sock=schedd_57_acfc>\n\
  ...\n012 (001.000.000) 2027-01-02 13:39:24 Job was held.\n\tCannot expand $$ expression\
  \ (sample).\n\tCode 0 Subcode 0\n...\n"
