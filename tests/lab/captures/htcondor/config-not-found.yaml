entry: htcondor/config-not-found
tested_on: HTCondor 23.9
scenario: 69bd6f4fb739
remedy: 4b1e41a9f0dc
verdict: diagnosed
output: |
  File specified in CONDOR_CONFIG environment variable:
  "/opt/condor/etc/condor_config" does not exist.
