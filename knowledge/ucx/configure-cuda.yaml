title: UCX's configure cannot find the CUDA libraries
match:
  - CUDA support is requested but cuda packages cannot be found
  - libnvidia-ml not found. Install appropriate
  - nvml header not found. Install appropriate
cause: "`--with-cuda` needs the toolkit's headers and the driver's libcuda and libnvidia-ml, which build hosts without a GPU lack."
changes:
  - by: user
    do: Give `--with-cuda=$CUDA_HOME` and link against the stubs with `LDFLAGS=-L$CUDA_HOME/lib64/stubs`, or build on a GPU node.
    basis: suggested
sources: https://github.com/openucx/ucx/blob/master/config/m4/cuda.m4
examples: "configure: error: CUDA support is requested but cuda packages cannot be found"
