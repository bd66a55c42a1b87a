title: Conda takes very long to solve an environment
symptoms:
  - conda install is stuck at Solving environment for hours
  - conda env create spins forever resolving dependencies
  - conda solver never finishes with bioconda and conda-forge
cause: The classic solver, which older conda releases use, is very slow with large or mixed channels and with old environments that hold many packages.
steps:
  - do: The solver should be libmamba.
    run: conda --version; conda config --show solver channels
changes:
  - by: user
    do: Use a current conda or mamba, and create a fresh environment with all the packages in one command, from as few channels as possible.
    apply: conda config --set solver libmamba
    basis: upstream
sources: https://github.com/conda/conda/blob/main/docs/source/user-guide/concepts/conda-performance.rst
