submit: |
  executable = python3
  arguments = --version
  queue
values: {full_path: /usr/bin/python3}
