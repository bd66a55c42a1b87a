title: Another process on the node has the port
weight: broad
match:
  - phrase: "no available port could be found"
    with_any: [jupyter, notebook, ServerApp]
  - phrase: "[Errno 98] Address already in use"
    with_any: [jupyter, notebook, tensorboard, dask, slurm, sbatch, cluster, hpc, login node]
  - "failed to bind port {port} - port already in use"
unless: [nginx, gunicorn, django, kubelet, kubernetes]
gives_way_to: [nccl/*]
cause: Nodes are shared, so another user, or another of your jobs, is listening on the same port.
changes:
  - by: user
    do: Choose another port between 10000 and 30000 (`--port`), different for each job, and use it in your tunnel too.
    basis: suggested
sources:
  - https://github.com/jupyter-server/jupyter_server/blob/main/jupyter_server/serverapp.py
  - https://github.com/CESNET/metacentrum-user-docs/blob/main/content/docs/software/sw-list/wien2k.mdx
examples:
  - "[C ServerApp] ERROR: the Jupyter server could not be started because no available port could be found."
  - "w2web failed to bind port 7890 - port already in use!"
