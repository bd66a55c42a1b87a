script: |
  #!/home/alice/env/bin/bash
  hostname
submit: |
  executable = job.sh
  queue
values: {executable: job.sh}
