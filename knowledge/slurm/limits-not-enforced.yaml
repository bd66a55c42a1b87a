title: Jobs can use more cores or memory than they asked for
symptoms:
  - slurm does not enforce the memory limit, jobs exceed --mem and are not killed
  - slurm jobs use all cores of the node although they requested one
  - users overload slurm nodes beyond their allocation
  - slurm job can use more RAM than it asked for and crashes the node
  - cpu limits are not applied, slurm jobs spread over every core
  - slurm cgroup confinement seems to do nothing
  - job asked slurm for a few GB, grew far beyond and took the node down
  - slurm never stops runaway jobs that exceed their memory request
  - users request one core and slurm lets them have the entire machine
  - slurm ignores --mem and I can malloc as much as I like
cause: Slurm only counts resources unless the cgroup plugins are told to confine jobs, and memory must be a consumable resource.
steps:
  - do: Look for `task/cgroup` and a `_MEMORY` parameter.
    run: scontrol show config | grep -E 'TaskPlugin|ProctrackType|SelectTypeParam|Constrain'
changes:
  - by: admin
    do: Set `ProctrackType=proctrack/cgroup`, `TaskPlugin=task/cgroup,task/affinity`, `SelectTypeParameters=CR_Core_Memory` and a `DefMemPerCPU` in slurm.conf, and turn on the constraints.
    file: cgroup.conf
    set: |
      ConstrainCores=yes
      ConstrainRAMSpace=yes
      ConstrainSwapSpace=yes
    apply: systemctl restart slurmctld slurmd
    risk: Jobs that under-request memory will be killed. Drain the nodes before changing ProctrackType.
    undo: Restore the previous settings and restart.
    basis: suggested
sources:
  - https://github.com/SchedMD/slurm/blob/master/doc/man/man5/cgroup.conf.5
  - https://github.com/SchedMD/slurm/blob/master/src/plugins/task/cgroup/task_cgroup.c
