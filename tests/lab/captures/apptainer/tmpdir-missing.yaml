entry: apptainer/tmpdir-missing
tested_on: Apptainer 1.4
scenario: 55a938181d41
remedy: 78f8e046dd7e
verdict: diagnosed
output: |
  FATAL:   Unable to create build: failed to create build parent dir: stat /scratch/alice/tmp: no such file or directory
