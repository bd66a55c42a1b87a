script: |
  #$ -p 100
  hostname
