entry: htcondor/daemon-log-unwritable
tested_on: HTCondor 23.9
scenario: bc2434d6af58
remedy: 64545a631a6c
verdict: diagnosed
output: |
  ERROR "Cannot open log file '/var/log/condor/MasterLog'" at line 173 in file ./src/condor_utils/dprintf_setup.cpp
