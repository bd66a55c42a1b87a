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
sources:
  - https://github.com/eth-cscs/cscs-docs/blob/main/docs/software/communication/cray-mpich.md
  - https://github.com/olcf/olcf-user-docs/blob/master/systems/frontier_user_guide.rst
