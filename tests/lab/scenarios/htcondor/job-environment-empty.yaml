script: |
  #!/usr/bin/python3
  import os
  print(os.environ["HOME"])
submit: |
  executable = job.sh
  should_transfer_files = YES
  error = job.err
  queue
