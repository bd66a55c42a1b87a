title: Jobs get twice the CPUs that they asked for
symptoms:
  - I ask slurm for 1 cpu but squeue and sacct show 2 cpus
  - slurm allocates and charges double the cores I requested
  - srun runs my command twice when I ask for one cpu per task
  - slurm rounds my odd cpu request up to an even number
  - only half as many single core slurm jobs fit on a hyperthreaded node
  - AllocCPUS is twice ReqCPUS for all my jobs
  - seff cpu efficiency never goes above 50 percent
  - slurm runs only half as many tasks as the instance has vcpus
  - cannot use all hyperthreads, slurm fills the node at half its cpus
  - srun -c 1 prints its output twice
cause: With hyperthreading, Slurm counts each thread as a CPU but hands out whole cores. Without `--ntasks`, srun may then start a task on each thread.
steps:
  - do: Look for `ThreadsPerCore=2`. If it is 1, a memory request above `MaxMemPerCPU` added the CPUs.
    run: scontrol show node {node} | grep ThreadsPerCore
changes:
  - by: user
    do: State `--ntasks=1`. Use both threads with an even `--cpus-per-task`, or count whole cores with `--hint=nomultithread`.
    basis: suggested
  - by: admin
    when: each thread should take a job of its own
    do: Use `CR_CPU_Memory` in `SelectTypeParameters`, and give the node only `CPUs=`, without socket, core and thread counts.
    basis: suggested
sources:
  - https://slurm.schedmd.com/faq.html
  - https://github.com/huggingface/datatrove/pull/296
