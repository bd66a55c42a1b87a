title: Old C code defines a global variable in several files
match:
  - phrase: "multiple definition of"
    with_any: [first defined here]
cause: GCC 10 and later no longer merge a variable that a header defines without `extern`. If the symbol is a function, an object or library is on the link line twice.
changes:
  - by: user
    do: For a variable, add this to the C flags and rebuild from clean, or declare it `extern` in the header.
    apply: export CFLAGS="$CFLAGS -fcommon"
    basis: suggested
sources:
  - https://github.com/wch/r-source/blob/trunk/doc/manual/R-exts.texi
examples: "ld: io.o:(.bss+0x0): multiple definition of `verbose'; main.o:(.bss+0x0): first defined here"
