title: slurmstepd missed a process that had just exited
role: harmless
match:
  - "_is_a_lwp: open()"
  - "_is_a_lwp: {count} read() attempts on"
  - "ferror() indicates error on file /proc/"
cause: Slurm's accounting samples /proc, and a short-lived process ended between two reads. If the job failed, the reason is elsewhere in its output.
sources:
  - https://github.com/jotech/gapseq/issues/32
  - https://github.com/E3SM-Project/E3SM/issues/3138
  - https://github.com/UPPMAX/UPPMAX-documentation/blob/main/docs/cluster_guides/runtime_tips.md
examples:
  - "slurmstepd: error: _is_a_lwp: open() /proc/4411/status failed: No such file or directory"
  - "slurmstepd: error: _get_pss: ferror() indicates error on file /proc/4121/smaps"
