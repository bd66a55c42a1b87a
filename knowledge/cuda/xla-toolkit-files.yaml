title: XLA cannot find libdevice or ptxas
match:
  - "bin/ptxas not found"
  - "No PTX compilation provider is available"
  - "libdevice is required by this HLO module"
  - libdevice not found at
  - "Can't find libdevice directory"
  - "Couldn't find a suitable version of ptxas"
cause: TensorFlow and JAX compile kernels at run time, and need these parts of the CUDA compiler.
steps:
  - do: See whether the toolkit has them.
    run: ls $CUDA_HOME/nvvm/libdevice $CUDA_HOME/bin/ptxas
changes:
  - by: user
    do: Load a CUDA module and tell XLA where it is.
    file: job script
    set: export XLA_FLAGS=--xla_gpu_cuda_data_dir=$CUDA_HOME
    basis: upstream
sources: [https://github.com/tensorflow/tensorflow/issues/60790, https://github.com/jax-ml/jax/issues/4452]
examples: "INTERNAL: libdevice not found at ./libdevice.10.bc"
