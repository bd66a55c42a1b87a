title: Nextflow's job left the queue without writing its exit file
weight: broad
match: Likely it has been terminated by the external system
symptoms:
  - nextflow says the task was terminated externally with no exit status
  - nextflow fails a slurm task that actually completed fine
  - nextflow cannot find the exitcode file after the slurm job ends
  - nextflow tasks killed by slurm leave no error in the work directory
  - random nextflow processes fail on the cluster and pass on resume
cause: The scheduler killed the task (time, memory, preemption, a failed node), it could not write to the work directory, or a slow shared file system showed `.exitcode` too late.
steps:
  - do: Read `.command.log` in the task's work directory. If there is none, the node could not write there. Take the job id from `.nextflow.log` and ask the scheduler.
    run: sacct -j {job} -o jobid,state,exitcode,elapsed,maxrss,nodelist
changes:
  - by: user
    do: Raise the process's `time` or `memory`, or free quota, as the state suggests. Then run with `-resume`; `errorStrategy 'retry'` covers passing faults.
    basis: suggested
  - by: user
    when: the job in fact completed
    file: nextflow.config
    set: executor.exitReadTimeout = '15 min'
    basis: suggested
sources:
  - https://github.com/nf-core/atacseq/issues/339
  - https://github.com/nf-core/sarek/issues/1133
examples: Process `ALIGN (s1)` terminated for an unknown reason -- Likely it has been terminated by the external system
