title: mpirun asks for a password for each node
symptoms:
  - mpirun prompts for my password for every host
  - mpiexec asks for a password on each node of the allocation
  - Intel mpirun wants a password although the job owns the nodes
  - launching MPI on two machines stops at an ssh password prompt
  - mpirun keeps asking for my key's passphrase
  - MPI launch asks for passwords between the workers, not from the master
  - I must type my password once per host in the machinefile
cause: The launcher is reaching the nodes over ssh, and no key lets it in unasked. Inside a batch job it should use the scheduler instead. With many hosts, the nodes also log in to each other.
steps:
  - do: This must succeed from every node to every other, under the names in your host file.
    run: ssh -o BatchMode=yes {node} true
changes:
  - by: user
    when: you are in a batch job
    do: Launch with srun, or the site's MPI module. In Slurm, Intel MPI takes `I_MPI_HYDRA_BOOTSTRAP=slurm` and MPICH takes `mpiexec -launcher slurm`.
    basis: suggested
  - by: user
    when: there is no scheduler
    do: Make a key for use inside the cluster only, and install it with `ssh-copy-id` on each node, the first included. Load a passphrase into `ssh-agent`. Your home and `~/.ssh` must not be writable by others.
    basis: upstream
sources: https://github.com/open-mpi/ompi/blob/main/docs/launching-apps/ssh.rst
