title: R's pointer protection stack is full
match: "protect(): protection stack overflow"
cause: A formula with many thousands of terms, as in `y ~ .` on a wide table, or deep recursion filled a fixed table. More job memory does not enlarge it.
steps:
  - do: Run `traceback()`; `terms.formula` or `model.frame` points to the formula.
changes:
  - by: user
    do: Pass a matrix in place of the formula, or start R with `--max-ppsize=500000`.
    basis: suggested
sources: https://github.com/wch/r-source/blob/trunk/src/main/errors.c
examples: "Error: protect(): protection stack overflow"
