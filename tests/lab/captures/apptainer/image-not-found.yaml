entry: apptainer/image-not-found
tested_on: Apptainer 1.4
scenario: 571226c37de0
remedy: 86797a8832a8
verdict: diagnosed
output: |
  FATAL:   While checking container encryption: could not open image /scratch/alice/tools: failed to retrieve path for /scratch/alice/tools: lstat /scratch/alice/tools: no such file or directory
