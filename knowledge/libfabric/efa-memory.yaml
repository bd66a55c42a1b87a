title: The EFA provider could not register its memory
match:
  - Failure to post internal receive buffers
  - "Unable to register MR: Cannot allocate memory"
  - cannot allocate memory for EFA's RX packet pool
cause: The locked-memory limit is low, huge pages have run out, or the device's limit on registered pages is reached.
steps:
  - do: Where the job runs, look for `unlimited` and for free huge pages.
    run: ulimit -l; grep HugePages_ /proc/meminfo
changes:
  - by: user
    do: Lift the limit; in Docker, use `--ulimit memlock=-1`.
    file: job script
    add: ulimit -l unlimited
    basis: reported
  - by: user
    when: no huge pages are free
    file: job script
    set: export FI_EFA_USE_HUGE_PAGE=0
    basis: suggested
sources:
  - https://github.com/awslabs/awsome-distributed-ai/issues/647
  - https://github.com/ofiwg/libfabric/issues/9739
examples: "libfabric:4410::efa:mr:efa_mr_reg_impl():850<warn> Unable to register MR: Cannot allocate memory"
