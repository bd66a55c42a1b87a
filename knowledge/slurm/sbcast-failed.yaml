title: Slurm could not copy a file to the job's nodes
match:
  - "error: REQUEST_FILE_BCAST({node})"
  - Failed to broadcast {file} Step launch aborted
  - "sbcast: error: Can't open"
  - Need a job id to run this command
  - phrase: Target filename cannot be a directory
    with_any: [sbcast]
cause: "`sbcast` and `srun --bcast` work only inside a job. They need a readable source, and a destination file in a directory that exists and has room on every node."
steps:
  - do: Inside the job, check the destination on all nodes.
    run: srun --ntasks-per-node=1 df -h {directory}
changes:
  - by: user
    do: Give a full file name on node-local storage, such as `sbcast ./app /tmp/app`, with `--force` to replace an older copy.
    basis: suggested
sources:
  - https://github.com/SchedMD/slurm/blob/master/src/sbcast/opts.c
  - https://github.com/SchedMD/slurm/blob/master/src/common/file_bcast.c
examples: "sbcast: error: REQUEST_FILE_BCAST(cn04): No such file or directory"
