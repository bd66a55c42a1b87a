title: dask-jobqueue was not told the size of a job
match: You must specify how much cores and memory per job you want to use
cause: The cluster classes have no default `cores` or `memory`, and no jobqueue.yaml section for this scheduler supplied them.
changes:
  - by: user
    do: Pass both, for one batch job, as in `SLURMCluster(cores=8, memory="24GB")`.
    basis: upstream
sources: https://github.com/dask/dask-jobqueue/blob/main/dask_jobqueue/core.py
examples: "ValueError: You must specify how much cores and memory per job you want to use, for example:"
