script: |
  #!/home/alice/old-env/bin/python3
  print("done")
values: {interpreter_name: python3}
paths: {the script: job.sh}
