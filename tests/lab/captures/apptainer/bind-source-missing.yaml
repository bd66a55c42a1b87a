entry: apptainer/bind-source-missing
tested_on: Apptainer 1.4
scenario: 02f84ab55c6e
remedy: d67a69b4021d
verdict: diagnosed
output: |
  WARNING: passwd file doesn't exist in container, not updating
  WARNING: group file doesn't exist in container, not updating
  FATAL:   container creation failed: mount hook function failure: mount /scratch/alice/run->/opt error: while mounting /scratch/alice/run: mount source /scratch/alice/run doesn't exist
