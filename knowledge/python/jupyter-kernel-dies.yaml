title: The Jupyter kernel died
weight: ending
match:
  - "The kernel appears to have died"
  - "Kernel died before replying to kernel_info"
  - "DeadKernelError"
  - "KernelRestarter: restarting kernel"
symptoms:
  - my jupyter kernel keeps dying when I load a large dataset
  - the notebook kernel restarts by itself on the cluster
  - Jupyter kernel restarts whenever I read a big dataframe
cause: In mid-work it has usually exceeded the session's memory. At start-up, its environment is broken or needs modules that are not loaded.
steps:
  - do: Read the session's job log for `oom-kill` or a traceback, or run the code as a plain script in the same environment.
changes:
  - by: user
    do: Start the session with more memory and shut down other kernels. For a broken kernel, reinstall `ipykernel` in its environment.
    basis: suggested
sources: https://github.com/nesi/support-docs/blob/main/docs/Interactive_Computing/OnDemand/Apps/JupyterLab/python_and_r_kernels_in_JupyterLab.md
examples: "nbclient.exceptions.DeadKernelError: Kernel died"
