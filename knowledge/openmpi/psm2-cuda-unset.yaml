title: PSM2_CUDA is not set on an Omni-Path node with GPUs
weight: warning
match:
  - has detected that you are running in an environment with CUDA
  - variable PSM2_CUDA was not set
  - "Since it was not set, Open MPI has defaulted to setting the PSM2_CUDA"
cause: PSM2 has not been told whether messages can be in GPU memory. A program that sends device buffers will crash without it.
changes:
  - by: user
    do: Set it to 1 if the program passes GPU buffers to MPI, otherwise to 0.
    file: job script
    set: export PSM2_CUDA={value}
    basis: upstream
sources: https://github.com/open-mpi/ompi/blob/v4.1.8/ompi/mca/mtl/psm2/help-mtl-psm2.txt
examples: "Warning: Open MPI has detected that you are running in an environment with CUDA\ndevices present"
