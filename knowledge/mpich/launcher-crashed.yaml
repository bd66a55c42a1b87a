title: Hydra's mpiexec itself crashes
symptoms:
  - MPICH mpiexec segfaults even when running hostname
  - mpiexec.hydra gives a segmentation fault before my program starts
  - hydra crashes at once with any program
  - MPICH's mpiexec dumps core in a Kubernetes pod
cause: Some MPICH 3.4 to 4.2 releases crash when no program is named, or on hosts with thousands of IP addresses, such as Kubernetes nodes that use IPVS.
steps:
  - do: If this works, your command line lacks its program, perhaps through an empty variable.
    run: mpiexec -n 1 hostname
changes:
  - by: user
    do: Correct the command line, or use a newer MPICH.
    basis: suggested
sources:
  - https://github.com/pmodels/mpich/issues/6563
  - https://github.com/pmodels/mpich/issues/7020
