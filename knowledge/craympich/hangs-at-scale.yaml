title: A large Cray MPICH job hangs on Slingshot
symptoms:
  - Cray MPICH job hangs at large node counts with no error but runs fine when small
  - MPI on Slingshot stalls at random in the middle of a run
  - job on Frontier, LUMI or Perlmutter hangs beyond a few hundred nodes
  - MPI_Alltoall freezes at scale with the cxi provider
  - GPU-aware cray-mpich run deadlocks intermittently on many nodes
  - many-to-one gather on Slingshot freezes beyond a few hundred nodes
cause: Besides a deadlock in the program or a failed node, a known cause is libfabric's memory-registration cache monitor.
steps:
  - do: Take a backtrace of a few ranks with gdb. Frames in `ofi_` or `cxip_` memory hooks point at the monitor.
changes:
  - by: user
    do: Change the monitor. Use `kdreg2` where the site has it; `disabled` is the slower last resort.
    file: job script
    set: export FI_MR_CACHE_MONITOR=userfaultfd
    basis: upstream
  - by: user
    when: many ranks send to one, or send before the receives are posted
    do: The adapter may be out of room for matching messages. Set `FI_CXI_RX_MATCH_MODE=hybrid` and raise `FI_CXI_DEFAULT_CQ_SIZE`.
    basis: suggested
sources:
  - https://github.com/eth-cscs/cscs-docs/blob/main/docs/software/communication/cray-mpich.md
  - https://github.com/olcf/olcf-user-docs/blob/master/systems/frontier_user_guide.rst
