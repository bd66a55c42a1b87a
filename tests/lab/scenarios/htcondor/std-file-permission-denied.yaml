config: STARTER.UID_DOMAIN = elsewhere.example.org
submit: |
  executable = job.sh
  output = job.out
  should_transfer_files = NO
  queue
user: chmod 755 .
