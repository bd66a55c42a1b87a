title: A UCX call failed under MPICH
role: fallback
match:
  - ucx function returned with failed status
  - returned failed request in UCX netmod
cause: MPICH only passes on UCX's status. The reason is in the `UCX ERROR` or `UCX WARN` lines before it.
steps:
  - do: Paste those lines, and check that UCX sees the fabric and that no setting names absent hardware.
    run: ucx_info -d | grep -E 'Transport|Device'; env | grep ^UCX_
sources: https://github.com/pmodels/mpich/issues/7417
examples: "MPIDI_UCX_init_worker(71):  ucx function returned with failed status(ucx_init.c 71 MPIDI_UCX_init_worker Input/output error)"
