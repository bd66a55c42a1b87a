title: The port is in several InfiniBand partitions, and Platform MPI will not choose
match:
  - multiple full-membership pkey found
  - please choose one via MPI_IB_PKEY
cause: The subnet manager made this port a full member of more than one partition. Platform MPI, which comes with Abaqus and other engineering codes, must then be told which to use.
steps:
  - do: On a compute node, list the keys. Those above 0x8000 are full memberships; 0xffff is the default partition.
    run: grep -v 0x0000 /sys/class/infiniband/*/ports/*/pkeys/*
changes:
  - by: user
    do: Name the key. The variable must reach every rank, so put it in the application's environment file if it starts them over ssh.
    file: job script
    set: export MPI_IB_PKEY={key}
    values: {key: a full-membership key that all the job's nodes have; ask the administrators which is meant for jobs}
    basis: suggested
sources: https://github.com/UCL-ARC/rcps-buildscripts/issues/345
examples: "solver: Rank 0:3: MPI_Init: multiple full-membership pkey found in partition key table, please choose one via MPI_IB_PKEY"
