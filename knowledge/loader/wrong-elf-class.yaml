title: A 32-bit library was found for a 64-bit program, or the reverse
match:
  - phrase: "wrong ELF class: ELFCLASS32"
    unless: [cannot be preloaded]
  - phrase: "wrong ELF class: ELFCLASS64"
    unless: [cannot be preloaded]
  - "error while loading shared libraries: {library}: wrong ELF class"
  - "error adding symbols: file in wrong format"
  - "could not read symbols: File in wrong format"
  - "is incompatible with i386:x86-64 output"
cause: The only copy of the library on the search path is for another word size or architecture, as when `lib` or `ia32` is named in place of `lib64` or `intel64`.
steps:
  - do: Compare the two files.
    run: file -L {program} {library}
changes:
  - by: user
    do: Point `LD_LIBRARY_PATH` or `-L` at the matching directory. If objects came from another machine or from `-m32`, run `make clean` and rebuild.
    basis: suggested
sources: https://github.com/bminor/glibc/blob/master/elf/dl-load.c
examples: "./sim: error while loading shared libraries: libz.so.1: wrong ELF class: ELFCLASS32"
