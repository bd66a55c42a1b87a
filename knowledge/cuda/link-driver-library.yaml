title: The linker cannot find the driver's library
match:
  - "/usr/bin/ld: cannot find -lcuda"
  - "ld: cannot find -lcuda: No such file or directory"
  - "ld: cannot find -lcuda"
  - "ld: cannot find -lnvidia-ml"
  - "libcuda.so.1, needed by"
cause: libcuda and libnvidia-ml come with the driver, which build nodes often lack. The toolkit has stubs to link against.
steps:
  - do: Confirm that the stubs exist.
    run: ls $CUDA_HOME/lib64/stubs
changes:
  - by: user
    do: Build on a GPU node, or offer the stubs to the linker. Never put them on `LD_LIBRARY_PATH` for a run.
    file: job script
    set: export LIBRARY_PATH=$CUDA_HOME/lib64/stubs:$LIBRARY_PATH
    basis: suggested
sources: https://github.com/Kitware/CMake/blob/master/Modules/FindCUDAToolkit.cmake
examples: "/usr/bin/ld: cannot find -lcuda: No such file or directory"
