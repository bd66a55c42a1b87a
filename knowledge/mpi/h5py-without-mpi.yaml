title: h5py was built without parallel HDF5
match:
  - object has no attribute 'set_fapl_mpio'
  - h5py was built without MPI support
symptoms:
  - h5py has no mpio driver although parallel HDF5 is installed
  - h5py.get_config().mpi is False after pip install
cause: The `mpio` driver needs h5py compiled against a parallel HDF5 and the same MPI as mpi4py. The wheels from pip are serial.
changes:
  - by: user
    do: Load MPI and a parallel HDF5 module, then build h5py from source.
    apply: CC=mpicc HDF5_MPI=ON python -m pip install --force-reinstall --no-deps --no-cache-dir --no-binary h5py h5py
    basis: suggested
sources:
  - https://github.com/espressopp/espressopp/issues/250
  - https://github.com/h5py/h5py/issues/1850
examples: "AttributeError: 'h5py.h5p.PropFAID' object has no attribute 'set_fapl_mpio'"
