script: |
  #$ -pe smp 2
  hostname
root: add-parallel-environment threads; qconf -aattr queue pe_list threads all.q
values: {name: threads, slots: 2}
