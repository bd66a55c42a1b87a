title: The job used more memory or processors than it requested
match:
  - "exceeded {resource} usage soft limit"
  - "exceeded {resource} usage hard limit"
  - "JOBRESVIOLATION"
  - "job violates resource utilization policies"
symptoms:
  - Moab cancels my job for using more processors or memory than requested
cause: The site's `RESOURCELIMITPOLICY` compares use with the request. A soft limit usually brings a mail and a hard one cancels the job. With no memory request, a small default applies.
steps:
  - do: Compare the utilized and dedicated resources. `MEM` or `SWAP` is memory; `PROC` means more threads than cores requested.
    run: checkjob -v {job}
changes:
  - by: user
    when: memory was exceeded
    do: Request more memory.
    file: job script
    set: "#PBS -l mem={size}"
    values: {size: the peak use plus a fifth such as 16gb}
    basis: reported
  - by: user
    when: processors were exceeded
    do: Raise `ppn`, or hold the threads to it.
    file: job script
    set: export OMP_NUM_THREADS=$PBS_NUM_PPN
    basis: suggested
sources:
  - https://github.com/TempleHPC/maui-scheduler/blob/master/docs/rst/10.4resourceusagelimits.rst
  - https://github.com/cBio/cbio-cluster/issues/257
examples: job 77120 exceeded MEM usage hard limit (9120 > 4096)
