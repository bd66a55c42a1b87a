title: A library asks for an executable stack
match: "cannot enable executable stack as shared object requires"
cause: The library is marked as needing an executable stack, usually by accident. glibc 2.41 and later refuse that for libraries opened at run time, as do some security policies.
steps:
  - do: "`RWE` on this line confirms the mark."
    run: readelf -lW {library} | grep GNU_STACK
changes:
  - by: user
    do: Upgrade the package, relink it with `-Wl,-z,noexecstack`, or clear the mark on your own copy with `patchelf --clear-execstack`.
    basis: suggested
sources: https://github.com/bminor/glibc/blob/master/elf/dl-load.c
examples: "ImportError: libsolver.so: cannot enable executable stack as shared object requires: Invalid argument"
