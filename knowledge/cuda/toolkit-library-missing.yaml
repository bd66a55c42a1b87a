title: A CUDA toolkit library of the right version is not found
match:
  - "error while loading shared libraries: libcudart.so{version}: cannot open shared object file"
  - "error while loading shared libraries: libcublas.so{version}: cannot open shared object file"
  - "error while loading shared libraries: libcufft.so{version}: cannot open shared object file"
  - "error while loading shared libraries: libcurand.so{version}: cannot open shared object file"
  - "error while loading shared libraries: libcusparse.so{version}: cannot open shared object file"
  - "error while loading shared libraries: libcusolver.so{version}: cannot open shared object file"
  - "error while loading shared libraries: libcudnn.so{version}: cannot open shared object file"
  - "ImportError: libcudart.so{version}: cannot open shared object file"
  - "ImportError: libcublas.so{version}: cannot open shared object file"
  - "ImportError: libcusparse.so{version}: cannot open shared object file"
  - "ImportError: libcusolver.so{version}: cannot open shared object file"
  - "ImportError: libcudnn.so{version}: cannot open shared object file"
  - "ImportError: libcupti.so{version}: cannot open shared object file"
  - "libcudart.so{version}: cannot open shared object file"
  - "libcublas.so{version}: cannot open shared object file"
  - "libcublasLt.so{version}: cannot open shared object file"
  - "libcufft.so{version}: cannot open shared object file"
  - "libcurand.so{version}: cannot open shared object file"
  - "libcusparse.so{version}: cannot open shared object file"
  - "libcusolver.so{version}: cannot open shared object file"
  - "libnvrtc.so{version}: cannot open shared object file"
  - "libcupti.so{version}: cannot open shared object file"
  - "libcudnn.so{version}: cannot open shared object file"
  - Cannot dlopen some GPU libraries
  - "libcudnn_{part}: cannot open shared object file"
cause: The program needs the major version in the file's name, and no such library is on the path. Another major version does not serve, and cuDNN is installed separately.
steps:
  - do: Compare what is loaded with the version asked for.
    run: module list; module avail cuda cudnn
changes:
  - by: user
    do: Load the matching CUDA and cuDNN modules in the job script, or install the package with its own libraries, as in `pip install 'tensorflow[and-cuda]'`. Do not link one major version to another's name.
    basis: suggested
  - by: user
    when: "the library is installed"
    do: "Add its directory to `LD_LIBRARY_PATH` in the job: `$CONDA_PREFIX/lib` for conda, `site-packages/nvidia/NAME/lib` for pip."
    basis: suggested
sources:
  - "https://github.com/tensorflow/tensorflow/issues/62194"
  - "https://github.com/pytorch/pytorch/issues/15048"
examples:
  - "ImportError: libcudart.so.11.0: cannot open shared object file: No such file or directory"
  - "./md: error while loading shared libraries: libcufft.so.10: cannot open shared object file: No such file or directory"
