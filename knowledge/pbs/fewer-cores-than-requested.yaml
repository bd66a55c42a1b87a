title: The PBS job uses fewer cores or nodes than it asked for
symptoms:
  - PBS_NODEFILE lists each node only once instead of per core
  - mpirun under PBS starts just one rank per node
  - my PBS job runs on a single core and is slow
  - Torque gives me one processor although I asked for ncpus
  - PBS job uses only the first of its nodes
  - OMP_NUM_THREADS is wrong inside my PBS job
cause: In PBS Pro the node file has one line for each `mpiprocs`, which is 1 a chunk by default, and `OMP_NUM_THREADS` comes from `ompthreads`. Torque allocates cores by `ppn`. Either way the script runs on the first node only, and a launcher must reach the rest.
steps:
  - do: In the job, see what was granted.
    run: sort $PBS_NODEFILE | uniq -c; echo $OMP_NUM_THREADS
changes:
  - by: user
    do: For MPI on PBS Pro, state the ranks a node. For threads use `select=1:ncpus=N:ompthreads=N`, and on Torque `nodes=1:ppn=N`.
    file: job script
    set: "#PBS -l select={nodes}:ncpus={cores}:mpiprocs={cores}"
    basis: upstream
  - by: user
    when: all ranks stay on the first node
    do: Use the site's PBS-aware MPI, or give mpirun `-machinefile $PBS_NODEFILE`.
    basis: suggested
  - by: user
    when: every process reports one rank and the output repeats
    do: The program is serial, or was built with another MPI than this `mpirun`. Load the MPI that `ldd` shows for it.
    basis: suggested
sources:
  - https://github.com/openpbs/openpbs/blob/master/doc/man1/pbs_resources.7B
  - https://github.com/DataBiosphere/toil/issues/2111
