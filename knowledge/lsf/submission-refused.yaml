title: LSF refused the submission
role: fallback
match:
  - phrase: Job not submitted
    with_any: [bsub, LSF]
  - "Failed in an LSF library call"
  - "Batch library internal error. Job not submitted"
  - "System call failed. Job not submitted"
  - "Cannot allocate memory. Job not submitted"
  - "Batch daemon cannot fork. Job not submitted"
  - "No job Id can be used now. Job not submitted"
  - "Unknown cluster name or cluster master. Job not submitted"
  - "Bad argument. Job not submitted"
  - "Child process died. Job not submitted"
  - "End of file. Job not submitted"
cause: The reason is the text just before these words. bsub exits with 255 for every kind of error, and workflow tools often hide the text.
steps:
  - do: Run the same bsub command by hand, and paste everything it prints.
sources:
  - https://github.com/georgemarselis/openlava-macosx/blob/master/lsf/lsb/err.c
  - https://github.com/equinor/ert/issues/8774
examples: "$ bsub < job.sh\nBatch library internal error. Job not submitted."
