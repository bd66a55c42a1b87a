title: The JupyterHub session's batch job did not come up
match:
  - "The Jupyter batch job has disappeared while pending in the queue or died immediately after starting"
  - "batchspawner-singleuser: command not found"
symptoms:
  - JupyterHub spawn times out although the batch job was submitted
cause: The job ended before its server reported to the hub. Its environment lacks `batchspawner` or `jupyterhub`, the home quota is full, or the node cannot reach the hub.
steps:
  - do: Read the job's log, which Slurm sites keep in your home directory by default.
    run: tail -30 ~/jupyterhub_slurmspawner_*.log
changes:
  - by: admin
    do: Install matching `jupyterhub` and `batchspawner` versions in the jobs' environment, and set `c.JupyterHub.hub_ip` to an address that nodes can reach.
    basis: suggested
sources: https://github.com/jupyterhub/batchspawner/blob/main/batchspawner/batchspawner.py
examples: "RuntimeError: The Jupyter batch job has disappeared while pending in the queue or died immediately after starting."
