title: A Cray program ignores the library version that you loaded
symptoms:
  - I loaded a different cray-mpich module but ldd still shows the default version
  - Cray program uses the default libsci or MPICH at run time despite module swap and CRAY_ADD_RPATH
  - switching the cray-mpich or cray-hdf5 module has no effect at run time
  - executable keeps loading the default libraries from /opt/cray/pe/lib64
cause: Cray modules set `CRAY_LD_LIBRARY_PATH`, which the loader does not read, so the system's default versions are found.
changes:
  - by: user
    do: After loading the modules, set this both when building and when running.
    file: job script
    set: export LD_LIBRARY_PATH=$CRAY_LD_LIBRARY_PATH:$LD_LIBRARY_PATH
    basis: upstream
sources: https://github.com/ARCHER2-HPC/archer2-docs/blob/main/docs/known-issues/index.md
