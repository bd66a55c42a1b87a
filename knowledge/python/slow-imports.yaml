title: Python starts slowly from a parallel file system
symptoms:
  - importing python packages takes minutes on the cluster
  - conda activate and import torch are extremely slow on lustre or gpfs
  - python startup gets slower the more MPI ranks I use
cause: An import touches thousands of small files, and each is a request to a shared metadata server, repeated by every rank.
steps:
  - do: See where the time goes.
    run: python -X importtime -c 'import {package}'
changes:
  - by: user
    do: Put the environment in an Apptainer image, or pack it with `conda-pack` and unpack it on the node's disk.
    basis: suggested
sources: https://github.com/CSCfi/csc-user-guide/blob/master/docs/support/tutorials/conda.md
