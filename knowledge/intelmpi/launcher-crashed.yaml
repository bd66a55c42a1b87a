title: Intel MPI's own launcher crashed
match:
  - phrase: "mpiexec.hydra \"$@\" 0<&0"
    with_any: [Segmentation fault, Floating point exception]
  - Non recoverable IPL2 error
symptoms:
  - Intel mpirun segfaults immediately, even for hostname
  - old Intel MPI crashes at launch since the OS upgrade
cause: mpiexec.hydra died before your program started, usually while reading the CPU layout inside a job's restricted core set or on a CPU newer than itself. The 2019 releases are known for it.
steps:
  - do: If this crashes too, your program is not at fault.
    run: mpirun -n 1 hostname
changes:
  - by: user
    do: Switch the topology library; if it is `ipl` already, try `hwloc`.
    file: job script
    set: export I_MPI_HYDRA_TOPOLIB=ipl
    basis: suggested
  - by: user
    do: Use a newer Intel MPI, or `srun` with `I_MPI_PMI_LIBRARY` set to Slurm's libpmi2.so.
    basis: reported
sources:
  - https://github.com/easybuilders/easybuild-easyconfigs/issues/10314
  - https://github.com/charmplusplus/charm/issues/2588
examples: "/opt/intel/mpi/bin/mpirun: line 103: 4410 Floating point exception(core dumped) mpiexec.hydra \"$@\" 0<&0"
