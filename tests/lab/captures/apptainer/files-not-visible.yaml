entry: apptainer/files-not-visible
tested_on: Apptainer 1.4
scenario: c02c51def1af
remedy: 8e0eb6baf54c
verdict: possible
output: |
  WARNING: passwd file doesn't exist in container, not updating
  WARNING: group file doesn't exist in container, not updating
  FATAL:   failed to set working directory: chdir /scratch/alice: no such file or directory
