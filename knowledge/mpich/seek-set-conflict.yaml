title: stdio.h clashes with MPI's C++ bindings
match: "is #defined but must not be for the C++ binding of MPI"
cause: The old C++ bindings use the names `SEEK_SET`, `SEEK_CUR` and `SEEK_END`, which `stdio.h` and `iostream` define as macros.
changes:
  - by: user
    do: Add `-DMPICH_IGNORE_CXX_SEEK` to the C++ flags, or include `mpi.h` before any other header.
    basis: upstream
sources: https://github.com/pmodels/mpich/blob/main/doc/wiki/faq/Frequently_Asked_Questions.md
examples: 'mpicxx.h:95:2: error: #error "SEEK_SET is #defined but must not be for the C++ binding of MPI"'
