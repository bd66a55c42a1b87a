title: The workflow tool could not submit its job
role: fallback
match:
  - Failed to submit process to grid scheduler for execution
  - Error submitting jobscript (exit code
  - Unable to start job. Check the stderr file for possible errors
  - phrase: "Failed to submit compute jobs"
    with_any: [canu, Delay 10 seconds, Giving up]
  - Failed to submit Canu executive
  - phrase: "Job submission failed with error code"
    with_any: [clustermq, qsys, template]
  - Error during submission, retval=
  - Could not read job ID from submit command standard output
  - phrase: Failed to start block
    with_any: [parsl]
gives_way_to: slurm/submission-failed
cause: The scheduler's submit command failed. Usually the tool's configuration lacks the account, queue or time limit that the site demands, is for another scheduler, or the tool runs on a compute node that may not submit.
steps:
  - do: Paste what the submit command printed. Nextflow shows it under `Command output`, and Cromwell keeps it in `stderr.submit`. Or submit the generated script by hand, from the host where the tool ran.
sources:
  - https://github.com/nextflow-io/nextflow/issues/2717
  - https://github.com/ENCODE-DCC/atac-seq-pipeline/issues/232
  - https://github.com/marbl/canu/blob/master/src/pipelines/canu/Execution.pm
examples: "-- Failed to submit Canu executive.  Giving up after two tries."
