title: The workflow manager waits although its Slurm jobs have ended
symptoms:
  - snakemake stops submitting new slurm jobs and just hangs
  - nextflow waits forever for tasks that are no longer in squeue
  - pipeline does not notice that its slurm jobs finished
  - slurm job timed out but snakemake still thinks it is running
  - workflow submits the first batch of jobs and then stalls
  - fewer and fewer slurm jobs are submitted as the pipeline goes on
  - cromwell or toil shows the task running forever after slurm killed it
cause: The manager still counts ended jobs against its limit. Usually they were killed before writing their marker file, or its `sacct` or `squeue` query fails. Otherwise a submission failed, or the manager itself is short of CPU or memory on a very large graph.
steps:
  - do: Take a job id that the manager's log calls running. TIMEOUT, OUT_OF_MEMORY or NODE_FAIL means a missed death; no rows or an error means that it cannot get status either.
    run: sacct -X -j {job} -o jobid,state%20,exitcode,end
changes:
  - by: user
    do: Stop the manager, raise whichever limit killed the task, and resume (`nextflow run -resume`, `snakemake --rerun-incomplete`).
    basis: suggested
  - by: user
    when: Snakemake submits through `--cluster`
    do: Add a `--cluster-status` script, or move to `--executor slurm`, so that it asks Slurm about each job.
    basis: suggested
  - by: user
    when: the manager is busy or swapping
    do: Give it a long job of its own with more memory, and run the samples in batches.
    basis: suggested
sources:
  - https://github.com/snakemake/snakemake/issues/759
  - https://github.com/nextflow-io/nextflow/issues/2695
  - https://github.com/DataBiosphere/toil/issues/4743
