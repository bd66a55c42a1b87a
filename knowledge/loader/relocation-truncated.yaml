title: The program's static arrays exceed 2 GB
match:
  - "relocation truncated to fit"
  - "failed to convert GOTPCREL relocation"
  - "additional relocation overflows omitted from the output"
cause: The default memory model holds code and static data, such as `COMMON` blocks and fixed-size arrays, within 2 GB.
changes:
  - by: user
    do: Compile and link everything with `-mcmodel=medium`; Intel also needs `-shared-intel`. Or make the arrays allocatable, or use more ranks if their size depends on that.
    basis: reported
sources: https://github.com/gher-uliege/DIVA/issues/7
examples: "grid.f:(.text+0x65): relocation truncated to fit: R_X86_64_PC32 against symbol `field_' defined in COMMON section"
