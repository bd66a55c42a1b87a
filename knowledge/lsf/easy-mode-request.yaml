title: This LSF cluster wants whole nodes, not slots
match:
  - Resource strings (-R) are not supported in easy mode
  - Please request nodes with -nnodes
cause: On clusters that run LSF with CSM, ordinary jobs ask for nodes. Scripts and workflow tools written for plain LSF add `-n`, `-R` and `-M`.
steps:
  - do: Look for those options in the script that was submitted. In Dask, print `cluster.job_script()`.
changes:
  - by: user
    do: Remove them (in Dask, with `job_directives_skip`) and request nodes.
    file: job script
    set: "#BSUB -nnodes {nodes}"
    values: {nodes: the number of nodes}
    basis: upstream
sources:
  - https://github.com/dask/dask-jobqueue/blob/main/docs/source/clusters-advanced-tips-and-tricks.rst
examples: "ERROR: No nodes requested. Please request nodes with -nnodes."
