title: NCCL's shared memory files vanished
match: [unlink shared memory /dev/shm/nccl, Error while attaching to shared memory segment]
cause: systemd-logind clears a user's shared memory when their last login on the node ends. Ranks in separate containers may also see different /dev/shm directories.
steps:
  - do: Unless this says no, the clean-up is on.
    run: grep -r RemoveIPC /etc/systemd/logind.conf*
changes:
  - by: admin
    do: Turn the clean-up off on compute nodes.
    file: /etc/systemd/logind.conf
    set: RemoveIPC=no
    apply: systemctl restart systemd-logind
    basis: upstream
sources: https://github.com/NVIDIA/nccl/blob/master/docs/userguide/source/troubleshooting/runtime_and_mpi_issues.rst
examples: "NCCL WARN unlink shared memory /dev/shm/nccl-Ab12Cd failed, error: No such file or directory"
