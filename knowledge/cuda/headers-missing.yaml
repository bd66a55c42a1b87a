title: The build cannot find CUDA's headers or libraries
match:
  - "cuda_runtime.h: No such file or directory"
  - "cuda_runtime_api.h: No such file or directory"
  - "cuda.h: No such file or directory"
  - "cublas_v2.h: No such file or directory"
  - "cusparse.h: No such file or directory"
  - "cudnn.h: No such file or directory"
  - "ld: cannot find -lcudart"
  - "/usr/bin/ld: cannot find -lcudart"
  - "/usr/bin/ld: cannot find -lcublas"
  - "ld: cannot find -lcublas"
  - "ld: cannot find -lcudnn"
cause: The host compiler is not told where the toolkit is, or only its run-time part is installed. cuDNN is a separate package.
steps:
  - do: See whether the toolkit has the file.
    run: ls $CUDA_HOME/include $CUDA_HOME/lib64 | grep -E 'cuda_runtime|cudart|cublas|cudnn'
changes:
  - by: user
    do: Load the CUDA (and cuDNN) module, and pass `-I$CUDA_HOME/include -L$CUDA_HOME/lib64`. In containers, build from a `devel` image.
    basis: suggested
sources: https://github.com/Kitware/CMake/blob/master/Modules/FindCUDAToolkit.cmake
examples: "main.c:3:10: fatal error: cuda_runtime.h: No such file or directory"
