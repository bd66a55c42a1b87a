title: The execd cannot start the job's shepherd
match:
  - unable to find shepherd executable
  - unable to find shepherd wrapper command
  - unable to find coshepherd executable
  - unable to start shepherd process
cause: sge_shepherd is missing under `binary_path` on this node, usually because `$SGE_ROOT` is not mounted, or `shepherd_cmd` names a missing wrapper. If it exists, the node could not fork.
steps:
  - by: admin
    do: On the node, check the program and the setting.
    run: ls -l "$SGE_ROOT"/bin/*/sge_shepherd; qconf -sconf | grep shepherd_cmd
changes:
  - by: admin
    do: Restore the mount or the path, then clear the queue's error state.
    apply: qmod -cq {queue}
    basis: suggested
sources: https://github.com/daimh/sge/blob/master/source/daemons/execd/msg_execd.h
examples: "unable to find shepherd executable neither in architecture directory /opt/sge/bin/lx-amd64 nor in /opt/sge/bin: No such file or directory"
