title: Slurm runs only one job on each node
symptoms:
  - slurm only runs one job per node although most cores are idle
  - small sbatch jobs each take a whole node and the rest wait
  - slurm array tasks do not share a node
  - I submit many tiny jobs with sbatch and slurm will not pack them onto the cores of one node
  - second slurm job waits for resources while the node has free cpus
  - a single core job is allocated all the node's memory
  - slurm runs jobs one after another on my single machine
  - only one gpu job runs at a time on a multi gpu slurm node
  - each slurm job grabs an entire node regardless of the cpus requested
cause: Each job is given all of some resource. Usually that is memory, when it has no `--mem` and the site no default; otherwise the whole node, under `select/linear` or `OverSubscribe=EXCLUSIVE`.
steps:
  - do: See what one running job holds, and how nodes are shared.
    run: scontrol show job {job} | grep -E 'TRES|OverSubscribe'; scontrol show config | grep -E 'SelectType|DefMem'
changes:
  - by: user
    file: job script
    set: "#SBATCH --mem={size}"
    values: {size: what one job needs}
    basis: suggested
  - by: admin
    file: slurm.conf
    set: |
      SelectType=select/cons_tres
      SelectTypeParameters=CR_Core_Memory
      DefMemPerCPU={megabytes}
    apply: systemctl restart slurmctld slurmd
    risk: Changing from select/linear can lose running jobs, so drain the cluster first.
    undo: Restore the old lines and restart.
    basis: suggested
sources: https://github.com/aws/aws-parallelcluster/issues/317
