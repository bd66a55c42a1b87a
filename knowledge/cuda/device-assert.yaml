title: An assertion failed inside a GPU kernel
match:
  - device-side assert triggered
  - CUDA_ERROR_ASSERT
  - cudaErrorAssert
  - "srcIndex < srcSelectDimSize"
  - phrase: "index out of bounds\"` failed"
    with_any: ["IndexKernel.cu", "ScatterGatherKernel.cu"]
cause: A kernel rejected its input. Most often a class label, token id or index lies outside the layer or tensor that it addresses.
steps:
  - do: Read the "Assertion" lines above the error, or rerun like this for the true traceback. One batch on the CPU gives a plainer message.
    run: CUDA_LAUNCH_BLOCKING=1 python {script}
changes:
  - by: user
    do: Keep labels within 0 to classes minus 1, and ids within the embedding's size. Restart the process or notebook kernel, since the error sticks.
    basis: suggested
sources:
  - "https://docs.nvidia.com/cuda/cuda-runtime-api/group__CUDART__TYPES.html"
  - https://github.com/stas00/ml-engineering/blob/master/debug/pytorch.md
examples:
  - "RuntimeError: CUDA error: device-side assert triggered"
  - "IndexKernel.cu:92: operator(): block: [0,0,0], thread: [4,0,0] Assertion `index < sizes[i] && \"index out of bounds\"` failed."
