title: The node ran out of memory and the kernel killed a process
match:
  - "Out of memory: Killed process"
  - "Out of memory: Kill process"
  - invoked oom-killer
  - Out of memory and no killable processes
  - constraint=CONSTRAINT_NONE
unless: [kubelet, kubectl, kubernetes, k8s, node_modules, npm, dockerd, /var/lib/docker, nginx, gradle, android, redis, elasticsearch, kafka, terraform]
gives_way_to: [node/cgroup-oom, slurm/job-out-of-memory]
symptoms:
  - nodes crash when jobs use too much memory
  - node becomes unresponsive and swaps heavily when a big job runs
  - sshd and other daemons get killed when a job fills the RAM
  - node goes unreachable whenever a job uses up the memory and starts swapping
cause: Processes together used all the memory. The victim is usually the largest, not always the one that grew.
steps:
  - by: admin
    do: See the victim and its `anon-rss`.
    run: dmesg -T | grep -iE 'oom|killed process'
changes:
  - by: user
    do: Use fewer processes a node, more nodes or a larger node, and request the memory that you need.
    basis: suggested
  - by: admin
    do: Confine jobs to their request; this needs `task/cgroup` in `TaskPlugin` and memory in `SelectTypeParameters`. Keep some back for the system with `MemSpecLimit`.
    when: the scheduler is Slurm
    file: cgroup.conf
    set: ConstrainRAMSpace=yes
    apply: scontrol reconfigure
    risk: Jobs that use more than they request, or than the default, are then killed.
    undo: Set it to `no` and reconfigure.
    basis: suggested
sources: https://github.com/gregkh/linux/blob/linux-6.1.y/mm/oom_kill.c
examples: "kernel: Out of memory: Killed process 4410 (solver) total-vm:201326592kB, anon-rss:190000000kB"
