script: |
  #$ -pe smp 2
  hostname
root: add-parallel-environment smp
check: sge-wait
