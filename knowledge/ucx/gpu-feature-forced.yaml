title: A GPU feature was forced on in UCX, and this node lacks it
match:
  - dmabuf support requested but not found
  - multi-node NVLINK support is requested but not supported
  - "USE_PCIE=yes requires GDRCopy"
cause: A `UCX_` variable is set to `yes`, which makes the feature compulsory, but the driver, kernel or UCX build does not offer it.
steps:
  - do: Find the setting.
    run: env | grep -E '^UCX_.*(DMABUF|MNNVL)'
changes:
  - by: user
    do: Unset it, or set it to `try`.
    basis: suggested
sources:
  - https://github.com/openucx/ucx/blob/master/src/uct/cuda/cuda_copy/cuda_copy_md.c
  - https://github.com/openucx/ucx/blob/master/src/uct/cuda/cuda_ipc/cuda_ipc_md.c
examples: "cuda_copy_md.c:990 UCX  ERROR dmabuf support requested but not found"
