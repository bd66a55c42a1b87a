title: Ranks could not exchange their addresses at start-up
weight: broad
match: "PMI_Allgather failed: -1"
cause: A rank or node dropped out during MPI_Init. On large Cray jobs this is often one bad node, or a crash in another rank.
steps:
  - do: Look for the first segfault or PMI error in the output, and note its node.
changes:
  - by: user
    do: Resubmit without that node, and send the job id to the administrators if it recurs.
    basis: suggested
sources: https://github.com/BLAST-WarpX/warpx/issues/4236
examples: "MPIDU_bc_table_create(204)..:  PMI_Allgather failed: -1"
