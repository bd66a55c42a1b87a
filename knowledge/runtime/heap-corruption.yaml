title: The program damaged its own heap
weight: broad
match:
  - "double free or corruption"
  - "free(): invalid pointer"
  - "free(): invalid next size"
  - "free(): invalid size"
  - "free(): double free detected in tcache"
  - "malloc(): memory corruption"
  - "malloc(): corrupted top size"
  - "malloc(): invalid size (unsorted)"
  - "malloc(): unaligned tcache chunk detected"
  - "malloc_consolidate(): invalid chunk size"
  - "munmap_chunk(): invalid pointer"
  - "realloc(): invalid next size"
  - "corrupted size vs. prev_size"
  - "corrupted double-linked list"
cause: glibc found its bookkeeping overwritten. Some earlier code wrote past an array or freed memory twice; an MPI receive buffer that is too small, or two versions of one library, can do it too.
steps:
  - do: Run a small case under Valgrind, or build with `-g -fsanitize=address`. The first invalid write is the bug, not the place of the crash.
    run: valgrind {program}
changes:
  - by: user
    do: Mend that access. For code that is not yours, rebuild it cleanly with one compiler and MPI, and send the authors the report.
    basis: suggested
sources: https://github.com/bminor/glibc/blob/master/malloc/malloc.c
examples: "*** Error in `./md': double free or corruption (!prev): 0x0000000001c2e010 ***"
