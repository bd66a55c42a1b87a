title: Open MPI ran out of file descriptors
match:
  - system limit exceeded on number of pipes that can be open
  - system limit exceeded on number of files that can be open
  - system limit exceeded on number of network connections
  - The system limit on number of pipes a process can open was reached
  - The system limit on number of network connections a process can open
  - The accept(3) system call failed on a TCP socket
  - "help-{name}.txt: Too many open files"
  - phrase: "failed: Too many open files"
    with_any: [btl_tcp, oob_tcp]
  - setting the mca parameter opal_set_max_sys_limits to 1
symptoms:
  - mpirun cannot start more than about 250 ranks on one big node
  - Open MPI launch fails when I fill a node with hundreds of cores
cause: The launcher needs several pipes for each local rank, and the TCP transport one socket for each peer. The usual limit of 1,024 open files is too low for large nodes or jobs.
steps:
  - do: If the message counts "files" and you pass `--wdir`, check that the directory exists. Open MPI 5.0.7 reports a missing one in these words.
  - do: See the soft and hard limits inside a job.
    run: ulimit -Sn; ulimit -Hn
changes:
  - by: user
    do: Raise the soft limit, and have Open MPI do so on the other nodes.
    file: job script
    add: "ulimit -n $(ulimit -Hn)\nexport OMPI_MCA_opal_set_max_sys_limits=1"
    basis: reproduced
    tested_on: Open MPI 4.1
  - by: admin
    do: Raise `nofile` in limits.conf and `LimitNOFILE` in the node daemon's service.
    basis: upstream
sources:
  - https://github.com/open-mpi/ompi/blob/v4.1.8/orte/tools/orterun/help-orterun.txt
  - https://github.com/open-mpi/ompi/issues/7246
examples: "Error: system limit exceeded on number of pipes that can be open\nNode: cn04"
