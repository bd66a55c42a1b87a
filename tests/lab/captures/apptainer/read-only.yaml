entry: apptainer/read-only
tested_on: Apptainer 1.4
scenario: a20eb69c6829
remedy: 73a69ff2ae59
verdict: diagnosed
output: |
  + apptainer exec tools mkdir /opt/db
  WARNING: passwd file doesn't exist in container, not updating
  WARNING: group file doesn't exist in container, not updating
  mkdir: cannot create directory '/opt/db': Read-only file system
