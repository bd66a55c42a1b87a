title: A required SPANK plugin stopped the task
role: fallback
match:
  - "spank: required plugin {plugin}"
  - Failed to invoke spank plugin stack
  - Plugin stack initialization failed
  - Failure in local plugin stack
  - Plugin stack post-option processing failed
cause: A site plugin, such as one for containers or private temporary directories, returned an error. Its own message stands just above, or only in the node's slurmd log.
steps:
  - do: Paste the lines before this one. If there are none, send the administrators the job id and node.
sources: https://github.com/SchedMD/slurm/blob/master/src/common/spank.c
examples: "slurmstepd: error: spank: required plugin private-tmpdir.so: init_post_opt() failed with rc=-1"
