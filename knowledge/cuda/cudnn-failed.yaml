title: cuDNN could not start or run
weight: broad
match:
  - CUDNN_STATUS_NOT_INITIALIZED
  - CUDNN_STATUS_INTERNAL_ERROR
  - CUDNN_STATUS_EXECUTION_FAILED
  - CUDNN_STATUS_MAPPING_ERROR
  - Could not create cudnn handle
  - Failed to get convolution algorithm
  - Unable to find a valid cuDNN algorithm to run convolution
  - unable to find an engine to execute this computation
cause: Most often the GPU has no memory left for cuDNN's workspace. Otherwise cuDNN does not match the framework or the card.
steps:
  - do: Watch memory as it starts, and try a batch of one. If that fails on an empty GPU, suspect versions.
    run: nvidia-smi
changes:
  - by: user
    do: Lower the batch size. Stop TensorFlow and JAX from taking all memory at once with `TF_FORCE_GPU_ALLOW_GROWTH=true` or `XLA_PYTHON_CLIENT_PREALLOCATE=false`.
    basis: suggested
  - by: user
    when: memory is free
    do: Unload CUDA and cuDNN modules that hide the package's own libraries.
    basis: suggested
sources: [https://github.com/tensorflow/tensor2tensor/issues/1127, https://github.com/tensorflow/tensorflow/issues/2437]
examples: "RuntimeError: cuDNN error: CUDNN_STATUS_NOT_INITIALIZED"
