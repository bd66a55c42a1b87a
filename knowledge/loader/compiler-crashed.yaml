title: The compiler itself crashed
weight: broad
match:
  - phrase: "internal compiler error: in"
    with_any: [f951, gfortran, cc1plus, submit a full bug report]
  - phrase: "internal compiler error: Segmentation fault"
    with_any: [f951, gfortran, cc1plus, submit a full bug report]
cause: This is a bug in that compiler version, usually set off by recent language features or by optimisation.
steps:
  - do: Compile the one file with `-O0`. If that works, the optimiser is at fault.
changes:
  - by: user
    do: Load another compiler version and rebuild from a clean directory, or lower the optimisation of that file.
    basis: reported
sources:
  - https://github.com/geoschem/geos-chem-shared-docs/blob/main/supplemental-guides/error-guide.rst
examples: "f951: internal compiler error: in gfc_conv_expr, at fortran/trans-expr.c:812"
