config: SUBMIT_ALLOW_GETENV = False
script: test -n "$HOME"
submit: |
  executable = job.sh
  getenv = True
  queue
values: {name: HOME}
