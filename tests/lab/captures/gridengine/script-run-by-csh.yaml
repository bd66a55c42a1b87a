entry: gridengine/script-run-by-csh
tested_on: Grid Engine 8.1
scenario: 0b7eeab9bb3f
remedy: 8255911b4940
verdict: diagnosed
output: |
  Your job 1 ("job.sh") has been submitted
  export: Command not found.
  Warning: no access to tty (Inappropriate ioctl for device).
  Thus no job control in this shell.
