title: The PMIx exchange between nodes timed out
weight: ending
match:
  - phrase: collective timeout
    with_any: [mpi/pmix, pmixp_coll]
  - phrase: Dumping collective state
    with_any: [mpi/pmix, pmixp_coll]
symptoms:
  - srun with pmix hangs for five minutes on many nodes and aborts
  - large pmix launches under slurm time out while small ones work
cause: Some ranks did not reach the start-up or shutdown fence within 300 seconds. They crashed, load very slowly from the file system, or their node cannot reach the others.
steps:
  - do: The dump's "wait contrib" lines name the nodes that were missing. Look for earlier errors from their ranks.
changes:
  - by: user
    when: start-up is merely slow
    file: job script
    set: export SLURM_PMIX_TIMEOUT=900
    basis: suggested
  - by: user
    when: the same node is always missing
    do: Avoid it with `--exclude` and report it.
    basis: suggested
sources:
  - https://github.com/SchedMD/slurm/blob/master/src/plugins/mpi/pmix/pmixp_coll_ring.c
  - https://github.com/SchedMD/slurm/blob/master/src/plugins/mpi/pmix/pmixp_common.h
examples: "slurmstepd: error: mpi/pmix_v4: pmixp_coll_ring_reset_if_to: cn04 [0]: pmixp_coll_ring.c:738: 0x14f8: collective timeout seq=0"
