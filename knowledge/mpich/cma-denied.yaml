title: A rank may not read another's memory directly
match:
  - phrase: Cannot read from remote process
    with_any: [dcp_recv, MPID_nem_lmt, error stack, I_MPI_SHM_LMT]
  - process_vm_readv failed (errno 1)
  - process_vm_readv failed (errno 3)
cause: Large messages within a node are copied with cross-memory attach (CMA), which needs ptrace rights over the peer. Yama's `ptrace_scope`, Docker's default profile, or a separate user or PID namespace for each rank denies it.
steps:
  - do: A value above 0 restricts it. If it is 0, suspect the container. Errno 3 (no such process) also appears when the peer has already died, so look for an earlier error.
    run: cat /proc/sys/kernel/yama/ptrace_scope
changes:
  - by: user
    when: this is Intel MPI up to 2018
    do: Copy through shared memory instead. There is no need to loosen `ptrace_scope` as the message offers.
    file: job script
    set: export I_MPI_SHM_LMT=shm
    basis: upstream
  - by: user
    when: this is MPICH
    file: job script
    set: export MPIR_CVAR_CH4_CMA_ENABLE=0
    basis: upstream
sources:
  - https://github.com/apptainer/singularity/issues/1571
  - https://github.com/pmodels/mpich/blob/main/src/mpid/ch4/shm/ipc/cma/cma_post.h
examples: "dcp_recv(165)....: Internal MPI error!  Cannot read from remote process"
