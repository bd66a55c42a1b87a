rig: openmpi4
script: mpirun -np 2 ./hello
files:
  # Like ssh, it starts the command with none of the caller's environment.
  /usr/local/bin/ssh: |
    #!/bin/bash
    while [[ $1 = -* ]]; do shift; done
    shift
    exec env -i PATH=/usr/bin HOME=$HOME bash -c "$*"
  hosts: node02 slots=2
root: |
  chmod +x /usr/local/bin/ssh
  mkdir -p /opt/openmpi/bin
  cp -L /usr/bin/mpirun /opt/openmpi/bin
  mv /usr/bin/orted /opt/openmpi/bin
user: export PATH=/opt/openmpi/bin:$PATH OMPI_MCA_orte_default_hostfile=$PWD/hosts
instead: true
values: {ranks: 2}
