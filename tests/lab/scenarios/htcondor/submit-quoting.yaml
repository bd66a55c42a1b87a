submit: |
  executable = job.sh
  arguments = -n 3 "two words"
  queue
script: test "$3" = "two words"
values: {submit_file: job.sub, arguments: "-n 3 'two words'"}
