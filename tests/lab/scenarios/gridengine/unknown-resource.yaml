script: |
  #$ -l ram_free=1G
  hostname
values: {name: h_vmem, amount: 1G}
