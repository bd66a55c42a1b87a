title: The package needs a GPU driver or glibc that this node lacks
match:
  - "nothing provides __cuda"
  - "nothing provides __glibc"
  - "__cuda {version...} which is missing on the system"
  - "__glibc {version...} which is missing on the system"
cause: Conda solves for the node where it runs. Login nodes have no GPU driver, and an old OS has an old glibc.
changes:
  - by: user
    when: it names __cuda
    do: Install in a GPU job, or state the GPU nodes' version.
    apply: export CONDA_OVERRIDE_CUDA={release}
    values: {release: the CUDA version that nvidia-smi shows on a GPU node}
    basis: upstream
  - by: user
    when: it names __glibc
    do: Choose an older build of the package, or use a container.
    basis: suggested
sources: https://github.com/conda/conda/blob/main/docs/source/user-guide/tasks/manage-virtual.rst
examples: "nothing provides __cuda needed by pytorch-2.1.0-cuda120py311"
