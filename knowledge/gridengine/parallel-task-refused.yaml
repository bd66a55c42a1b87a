title: A node refused a task of the parallel job
match:
  - "execution daemon on host {host} didn't accept task"
  - "executing task of job {job} failed"
symptoms:
  - mpi jobs under SGE work on one host but not across several
cause: MPI starts remote ranks with `qrsh -inherit`. The execd refuses when the parallel environment lacks `control_slaves TRUE`, the host is not in the job's allocation, or its granted slots are used up.
steps:
  - do: Read `control_slaves` and `job_is_first_task`.
    run: qconf -sp {pe}
changes:
  - by: user
    do: Start `mpirun -np $NSLOTS` without a host file of your own, in a parallel environment meant for MPI.
    basis: suggested
  - by: admin
    do: Allow tightly integrated tasks.
    apply:
      - qconf -mattr pe control_slaves TRUE {pe}
      - qconf -mattr pe job_is_first_task FALSE {pe}
    basis: upstream
sources: https://github.com/daimh/sge/blob/master/doc/man/man5/sge_pe.5
examples: 'error: executing task of job 4412 failed: execution daemon on host "cn04" didn''t accept task'
