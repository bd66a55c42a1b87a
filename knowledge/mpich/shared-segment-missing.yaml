title: A rank cannot open the shared memory of its supposed neighbours
match:
  - phrase: open failed - No such file or directory
    with_any: [MPIU_SHMW_Seg_open, MPIU_SHMW_Seg_create_attach_templ, MPIDI_CH3I_Seg_commit]
  - processes are not in the same shared memory domain
  - phrase: "unable to attach to shared memory"
    with_any: ["MPIDU_", "MPIR_", "MPID_"]
cause: Ranks believed to be on one node do not see the same /dev/shm. The launcher gave a wrong rank-to-node map, nodes share a host name, or each rank has its own container.
steps:
  - do: Check that every node has its own name and a writable /dev/shm.
    run: mpiexec -ppn 1 sh -c 'hostname; ls -ld /dev/shm'
changes:
  - by: user
    do: Launch with the MPI's own `mpiexec`, or set `I_MPI_PMI_LIBRARY` to the launcher's PMI library for Intel MPI.
    basis: suggested
  - by: user
    do: Or do without shared memory, at a cost in speed.
    file: job script
    set: export MPIR_CVAR_NOLOCAL=1
    basis: suggested
sources:
  - https://github.com/flux-framework/flux-core/issues/630
  - https://github.com/pmodels/mpich/issues/7680
examples: "MPIU_SHMW_Seg_create_attach_templ(637): open failed - No such file or directory"
