script: |
  #$ -h
  hostname
check: sge-wait
