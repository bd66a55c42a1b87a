title: A UCX send or receive failed under Open MPI
role: fallback
match:
  - ucx send failed
  - ucx recv failed
  - phrase: "ucp_disconnect_nb({rank}) failed"
    with_any: [common_ucx, pml_ucx]
cause: Open MPI is passing on UCX's status. A reset or timeout usually means that the other rank or its node died first.
steps:
  - do: Find the earliest error of any rank, and rerun with `UCX_LOG_LEVEL=info` if there is none.
sources: https://github.com/open-mpi/ompi/blob/v4.1.8/ompi/mca/pml/ucx/pml_ucx.c
examples: "[cn04:5110] pml_ucx.c:738  Error: ucx send failed: Input/output error"
