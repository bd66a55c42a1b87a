title: The program cannot use the MPS server
match:
  - MPS server is not ready to accept new MPS client requests
  - the remote procedural call between the MPS server and the MPS client failed
  - CUDA_ERROR_MPS_CONNECTION_FAILED
  - cudaErrorMpsConnectionFailed
  - CUDA_ERROR_MPS_SERVER_NOT_READY
  - CUDA_ERROR_MPS_MAX_CLIENTS_REACHED
  - Cannot find MPS control daemon process
  - "hardware resources required to create MPS client"
  - "the MPS client has been terminated by the server"
  - "MPS client failed to connect to the MPS control daemon"
cause: The Multi-Process Service daemon is down, full, recovering from a client's crash or serving another user, or the client looks in a different pipe directory.
steps:
  - do: See who runs the daemon and which directory you use.
    run: ps -o user,pid,cmd -C nvidia-cuda-mps-control,nvidia-cuda-mps-server; echo $CUDA_MPS_PIPE_DIRECTORY
changes:
  - by: user
    do: Give the job its own pipe directory, then start `nvidia-cuda-mps-control -d` once on each node before the program.
    file: job script
    set: export CUDA_MPS_PIPE_DIRECTORY=/tmp/mps-$SLURM_JOB_ID
    basis: suggested
sources: "https://docs.nvidia.com/cuda/cuda-runtime-api/group__CUDART__TYPES.html"
examples: "Error 805: MPS client failed to connect to the MPS control daemon or the MPS server"
