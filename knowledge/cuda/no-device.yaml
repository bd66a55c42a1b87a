title: The program sees no GPU
match:
  - no CUDA-capable device is detected
  - CUDA_ERROR_NO_DEVICE
  - cudaErrorNoDevice
  - No CUDA GPUs are available
  - there are 0 visible CUDA devices
  - "cuInit returned error 100"
  - Attempting to deserialize object on a CUDA device but torch.cuda.is_available() is False
  - ProcessGroupNCCL is only supported with GPUs, no GPUs found
  - No visible GPU devices
  - on a GPU because no GPU is detected
  - "No supported gpu backend found"
  - "cudaGetDeviceCount returned 100"
  - "CUDAAccelerator can not run on your system"
  - "There are no available device(s) that support CUDA"
symptoms:
  - torch.cuda.is_available() returns False in my job
  - TensorFlow or PyTorch cannot see the GPU
  - nvidia-smi works but pytorch finds no CUDA device
  - job on the GPU node falls back to the CPU
  - tensorflow lists no GPUs in the batch job
  - CUDA_VISIBLE_DEVICES is empty and my program detects no GPU
  - device count is 0 although I submitted to the gpu partition
cause: The job was given no GPU, runs on a node without one, or has them hidden by `CUDA_VISIBLE_DEVICES` or a container.
steps:
  - do: Run this inside the job. No GPU listed means none was allocated. If one is listed, suspect the variable, the container or a CPU-only build.
    run: hostname; echo "[$CUDA_VISIBLE_DEVICES]"; nvidia-smi -L
changes:
  - by: user
    do: Request a GPU in a GPU partition, and leave `CUDA_VISIBLE_DEVICES` as the scheduler sets it.
    file: job script
    set: "#SBATCH --gres=gpu:1"
    basis: suggested
  - by: user
    when: it runs in a container
    do: Start it with `apptainer exec --nv` or `docker run --gpus all`.
    basis: suggested
  - by: user
    when: "`nvidia-smi` lists the GPU but the program finds none"
    do: "Remove any line in the script or code that sets `CUDA_VISIBLE_DEVICES`; the job's GPUs count from 0. If no CUDA program works there, report the node: `/dev/nvidia-uvm` may be missing."
    basis: suggested
sources: [https://github.com/pytorch/pytorch/blob/main/c10/cuda/CUDAFunctions.cpp, https://github.com/nanoporetech/dorado/issues/589]
examples: "failed call to cuInit: CUDA_ERROR_NO_DEVICE: no CUDA-capable device is detected"
