title: LSF could not start tasks on the job's other hosts
match: "The LSF process starter (lsb_launch) failed to start the daemons"
symptoms:
  - mpi jobs under LSF fail only when they span several hosts
cause: MPI starts remote tasks through LSF's blaunch, which needs RES running and the user known on each host. The `lsberrno` line gives LSF's reason.
steps:
  - do: Inside a job on several hosts, test it without MPI. A failure is for the administrators.
    run: blaunch hostname
changes:
  - by: user
    when: the site allows ssh between a job's nodes
    do: For Open MPI 4, launch over ssh meanwhile.
    file: job script
    set: export OMPI_MCA_plm=rsh
    basis: suggested
sources: https://github.com/open-mpi/ompi/issues/8000
examples: "The LSF process starter (lsb_launch) failed to start the daemons on\nthe nodes in the allocation."
