script: |
  #$ -q long.q
  hostname
values: {name: all.q}
