title: Numba's threading layer does not allow this kind of parallelism
match:
  - fork() called from a process already using GNU OpenMP
  - Numba workqueue threading layer is terminating
cause: The program forked workers after Numba had started GNU OpenMP threads, or called parallel Numba code from several threads under the `workqueue` layer. Numba ends the process, and a parent may then wait for ever.
changes:
  - by: user
    do: Install `tbb` in the environment, and ask for a layer that is safe for both forks and threads.
    file: job script
    set: export NUMBA_THREADING_LAYER=safe
    basis: upstream
  - by: user
    when: the message names `fork()`
    do: Start workers with `multiprocessing.set_start_method("spawn")`, or before the first parallel call.
    basis: suggested
sources:
  - https://github.com/numba/numba/blob/main/docs/source/user/threading-layer.rst
  - https://github.com/numba/numba/blob/main/numba/np/ufunc/omppool.cpp
examples: "Terminating: fork() called from a process already using GNU OpenMP, this is unsafe."
