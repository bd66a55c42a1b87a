title: Idle cloud nodes are not powered down
symptoms:
  - slurm cloud nodes stay running when idle and never scale down
  - idle slurm instances are not terminated after the jobs finish
  - parallelcluster compute nodes are not shut down although the queue is empty
  - slurm power saving never suspends idle nodes after SuspendTime
  - cyclecloud keeps unused slurm VMs alive and we are billed
  - drained or down cloud vms are never deleted and keep costing money
  - SuspendProgram is not called for idle gcp or azure nodes
  - compute instances are still there long after ScaledownIdletime has passed
  - "slurm shows a cloud node as down~ or powered down while its VM is still running"
cause: Slurm suspends a node only after it has been idle for `SuspendTime`, and skips excluded nodes, partitions and states. A job stuck in completing or a failing `SuspendProgram` also keeps it up.
steps:
  - do: Check the timers, exclusions and node states.
    run: scontrol show config | grep ^Suspend; sinfo -N -o '%N %T %E'
changes:
  - by: admin
    do: Set a positive `SuspendTime` and review `SuspendExcNodes` and `SuspendExcParts`. To test the script, power one node down and read its log.
    apply: scontrol update NodeName={node} State=POWER_DOWN
    basis: suggested
  - by: admin
    when: the node is down~ but its VM still runs
    do: Slurm believes it is off and waits for a fresh boot. Terminate the VM so that the next resume makes a new one. To keep a VM, list it in `SuspendExcNodes` and restart slurmd there.
    risk: Files on the VM's local disks are lost.
    undo: It cannot be undone, so copy them off first.
    basis: suggested
sources:
  - https://github.com/SchedMD/slurm/blob/master/src/slurmctld/power_save.c
