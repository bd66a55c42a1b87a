title: An MPI program works on a few nodes and fails on many
symptoms:
  - MPI job works on 4 nodes but fails on 16 or more
  - code crashes above a certain number of MPI ranks
  - large MPI runs die at startup while small ones are fine
  - MPI hangs once I go beyond a few hundred or thousand processes
  - MPI uses too much memory per node at high rank counts
  - simulation starts on 128 ranks but crashes on 256 with the same input
  - MPI_Init alone takes many GB of RAM with full nodes
  - runs up to 512 cores are OK, from 1024 on it often crashes
cause: Likeliest first, a larger job is more likely to include one bad node; memory for buffers and connections grows with the rank count; a limit on open files or locked memory is reached; or the input cannot be divided among so many ranks.
steps:
  - do: Run on each half of the failing node list. If only one half fails, keep halving to find the node and report it.
  - do: Keep the rank count but use twice the nodes. If that works, memory or a limit on each node is the cause.
  - do: Check the limits as the ranks see them.
    run: mpirun bash -c 'ulimit -n -l' | sort | uniq -c
changes:
  - by: user
    do: Exclude the bad node, or run fewer ranks on each node, with threads if the program has them. Check that every rank still gets some of the domain.
    basis: suggested
  - by: user
    when: it uses UCX on ConnectX-5 or later
    do: Use the transport whose memory does not grow with the number of peers. Add `cuda` or `rocm` for GPU buffers.
    file: job script
    set: export UCX_TLS=dc,sm,self
    basis: suggested
sources: https://github.com/openucx/ucx/blob/master/docs/source/faq.md
