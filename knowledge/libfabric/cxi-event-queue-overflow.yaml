title: A Slingshot NIC's event queue overflowed
match:
  - Cassini Event Queue overflow detected
  - H/W Event Queue overflow detected
cause: Messages reached one rank faster than it handled them, typically when many ranks send to one.
changes:
  - by: user
    do: Enlarge the queue and the buffers; go higher for larger jobs.
    file: job script
    set: |
      export FI_CXI_DEFAULT_CQ_SIZE=131072
      export FI_CXI_OFLOW_BUF_SIZE=8388608
      export FI_CXI_CQ_FILL_PERCENT=20
    basis: upstream
sources: https://github.com/argonne-lcf/user-guides/blob/main/docs/aurora/known-issues.md
examples: "libfabric:4410::cxi:core:cxip_cq_eq_progress():544<warn> nid000004: Cassini Event Queue overflow detected."
