title: Some Intel MPI releases hang in MPI-IO on AMD CPUs
symptoms:
  - Intel MPI hangs in MPI_File_open on AMD nodes at 100% CPU
  - parallel HDF5 or NetCDF file creation deadlocks with Intel MPI 2021.6 or 2021.7
cause: Releases 2021.6 and 2021.7 deadlock with the tuning file that they choose on AMD processors.
changes:
  - by: user
    do: Use a newer Intel MPI, or name another tuning file.
    file: job script
    set: export I_MPI_TUNING_BIN=$I_MPI_ROOT/etc/tuning_generic_shm-ofi_mlx_hcoll.dat
    basis: reported
sources: https://github.com/easybuilders/easybuild-easyconfigs/issues/24923
