title: A multi-node job uses only its first node
symptoms:
  - requested several slurm nodes but only the first does any work
  - sbatch allocates multiple nodes and the others sit idle
  - python multiprocessing under slurm uses just one of my nodes
  - my batch script runs only once despite ntasks being larger
  - adding more nodes to sbatch does not make it faster
  - top shows nothing running on the other nodes of my slurm job
  - asked for four slurm nodes, no faster, and three show zero load
  - htop shows all the processes on the first node of the slurm job
cause: Slurm runs the batch script once, on the first node. Only `srun` or an MPI launcher starts processes elsewhere; threads, multiprocessing and R's forked workers cannot leave the node.
steps:
  - do: In the job, check that tasks reach every node.
    run: srun hostname | sort | uniq -c
changes:
  - by: user
    when: the program uses MPI or another distributed runtime
    do: Start it with `srun`. For torchrun, start one copy a node with `srun --ntasks-per-node=1`.
    basis: suggested
  - by: user
    when: it does not
    do: Ask for `--nodes=1 --ntasks=1` and raise `--cpus-per-task`, or split the inputs over a job array.
    basis: suggested
sources:
  - https://github.com/SchedMD/slurm/blob/master/doc/man/man1/sbatch.1
