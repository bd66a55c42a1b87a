title: Jupyter does not know your environment
match:
  - "No such kernel named"
  - "No module named ipykernel_launcher"
symptoms:
  - my conda environment does not show up as a kernel in jupyter
  - the notebook cannot import packages that I installed in my environment
cause: Jupyter lists registered kernels, not environments.
changes:
  - by: user
    do: Activate the environment and register it.
    apply:
      - python -m pip install ipykernel
      - python -m ipykernel install --user --name {name}
    basis: upstream
sources: https://github.com/NCAR/HPC-Docs/blob/main/docs/environment-and-software/user-environment/package-managers/conda.md
examples: "jupyter_client.kernelspec.NoSuchKernel: No such kernel named analysis"
