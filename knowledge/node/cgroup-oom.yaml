title: A process was killed at its cgroup's memory limit
match:
  - Memory cgroup out of memory
  - constraint=CONSTRAINT_MEMCG
unless: [kubelet, kubectl, kubernetes, k8s, node_modules, npm, dockerd, /var/lib/docker, nginx, gradle, android, redis, elasticsearch, kafka, terraform, kubepods]
gives_way_to: [slurm/job-out-of-memory]
cause: The job or login session used more than it was granted, although the node may have had memory free. Files in `/dev/shm` count too.
steps:
  - by: admin
    do: The cgroup path names the job, or `user.slice` for a login limit.
    run: dmesg -T | grep -E 'oom_memcg|limit of'
changes:
  - by: user
    do: Ask for more memory, and run such work in a job.
    file: job script
    set: "#SBATCH --mem={size}"
    basis: suggested
sources:
  - https://github.com/gregkh/linux/blob/linux-6.1.y/mm/memcontrol.c
  - https://github.com/gregkh/linux/blob/linux-6.1.y/mm/oom_kill.c
examples: "kernel: Memory cgroup out of memory: Killed process 4410 (python) total-vm:9000000kB"
