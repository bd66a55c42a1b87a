title: MPICH 1 ran out of shared memory or semaphores
match:
  - semget failed for setnum
  - "xx_shmalloc: returning NULL"
  - P4_GLOBMEMSIZE (in bytes); the current size is
cause: MPICH 1 passes messages within a node through a fixed System V pool. It is too small, or killed jobs have left their semaphores behind.
steps:
  - do: On the node, look for leftovers of yours.
    run: ipcs -s -m
changes:
  - by: user
    when: the message names `xx_shmalloc`
    file: job script
    set: export P4_GLOBMEMSIZE={bytes}
    values: {bytes: several times the size requested in the message}
    basis: upstream
  - by: user
    when: it names `semget`
    do: Run MPICH's `cleanipcs` on that node.
    risk: It removes all your System V objects, which kills any other job of yours there that uses them.
    undo: Resubmit those jobs.
    basis: upstream
sources:
  - https://github.com/grondo/mvapich-cce/blob/master/mpid/ch_p4/p4/lib/p4_utils.c
  - https://docs.huihoo.com/mpich/mpichman-chshmem/node50.htm
examples: "p0_4410:  p4_error: semget failed for setnum: 0"
