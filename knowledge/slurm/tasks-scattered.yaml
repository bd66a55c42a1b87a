title: The job's CPUs or GPUs are scattered over several nodes
symptoms:
  - slurm split my cores across multiple nodes instead of one
  - asked for ntasks and got cpus on different nodes
  - slurm distributes my tasks unevenly between the nodes
  - sbatch --gpus gave me gpus on separate machines
  - my threaded slurm job was allocated one core on each of several nodes
  - slurm gave me some cores on one node and the rest on another
cause: "`--ntasks` and `--gpus` are totals, which Slurm may place anywhere. A program that is not distributed can use only the part on the first node."
changes:
  - by: user
    do: For threads use `--nodes=1 --ntasks=1 --cpus-per-task={cores}`. For an even MPI layout give `--nodes` with `--ntasks-per-node`, and GPUs with `--gpus-per-node`.
    basis: upstream
sources: https://github.com/SchedMD/slurm/blob/master/doc/man/man1/sbatch.1
