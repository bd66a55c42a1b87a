title: A library was loaded too late to get thread-local storage
match:
  - "cannot allocate memory in static TLS block"
  - "cannot load any more object with static TLS"
cause: The loader keeps a small fixed reserve for libraries such as libgomp that are opened after start-up, and earlier imports used it up. More job memory does not help.
changes:
  - by: user
    do: Import the failing package first, or preload the library that the message names.
    file: job script
    add: export LD_PRELOAD={library}
    values: {library: the full path in the message}
    basis: reproduced
    tested_on: glibc 2.41
sources: https://github.com/bminor/glibc/blob/master/elf/dl-reloc.c
examples: "ImportError: /usr/lib64/libgomp.so.1: cannot allocate memory in static TLS block"
