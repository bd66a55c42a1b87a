script: |
  #$ -P genomics
  hostname
root: |
  printf 'name biology\noticket 0\nfshare 0\nacl NONE\nxacl NONE\n' > /tmp/project
  qconf -Aprj /tmp/project
values: {name: biology}
