title: An Intel runtime library is not linked against the C library
match: Relink {library} with {libc} for IFUNC symbol
cause: Some Intel runtime libraries omit their dependency on glibc, so they can be set up before it, and the program crashes at start.
steps:
  - do: If this calls the library statically linked, the dependency is missing.
    run: ldd {library}
changes:
  - by: admin
    do: Use a newer Intel release, or add the missing library with `patchelf --add-needed` (`libc.so.6` for `libirc.so`).
    risk: This edits the shared installation.
    undo: Restore a copy of the library made beforehand.
    basis: reported
sources:
  - https://github.com/JCSDA/spack-stack/blob/develop/doc/source/KnownIssues.rst
examples: "./model: Relink `/opt/intel/lib/libirc.so' with `/lib64/libc.so.6' for IFUNC symbol `memmove'"
