title: The assembler or linker is older than the compiler
match:
  - "unable to initialize decompress status for section"
  - "Error: no such instruction"
  - "Error: unknown pseudo-op: `.base64'"
  - "unrecognized relocation (0x2a) in section"
  - "unknown type [0x13] section `.relr.dyn'"
  - "as: unrecognized option '--gdwarf-5'"
cause: A new compiler module is using the system's old `as` and `ld`, which do not know its instructions or object format.
steps:
  - do: See which ones are used.
    run: which as ld; ld --version
changes:
  - by: user
    do: Load a `binutils` module that matches the compiler. For an unknown instruction, an older `-march` also works.
    basis: suggested
sources:
  - https://github.com/UO-OACISS/tau2/issues/13
  - https://github.com/OpenMathLib/OpenBLAS/blob/develop/docs/faq.md
examples: "/tmp/ccx1.s:212: Error: no such instruction: `vpdpbusd %zmm1,%zmm2,%zmm0'"
