title: A rank has more unfinished messages than PSM allows
match:
  - MQ irecv request descriptors
  - MQ isend request descriptors
  - user program error or insufficient request descriptors
cause: Requests pile up when a program never completes its nonblocking calls, or when many ranks send to one faster than it receives.
steps:
  - do: Check that every `MPI_Isend` and `MPI_Irecv` reaches an `MPI_Wait` or `MPI_Test`. If a higher limit only delays the failure, requests are leaking.
changes:
  - by: user
    do: Raise the limit that the message names, at some cost in memory. On True Scale, the names start `PSM_`.
    file: job script
    set: export PSM2_MQ_RECVREQS_MAX=10485760 PSM2_MQ_SENDREQS_MAX=10485760
    basis: upstream
sources: https://github.com/cornelisnetworks/opa-psm2/blob/master/psm_mq_utils.c
examples: "cn04.411Exhausted 1048576 MQ irecv request descriptors, which usually indicates a user program error or insufficient request descriptors (PSM2_MQ_RECVREQS_MAX=1048576)"
