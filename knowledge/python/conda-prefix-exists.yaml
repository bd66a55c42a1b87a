title: The conda environment's directory exists already
match:
  - phrase: prefix already exists
    with_any: [conda, mamba]
  - "Not allowed pre-existing prefix"
cause: It was created before, perhaps by an attempt that failed half-way or by another job running the same script.
steps:
  - do: See whether it is listed and has what you need.
    run: conda env list
changes:
  - by: user
    do: Choose another name, or update it with `conda env update -f FILE`. Create environments once, outside the job script.
    basis: suggested
sources: https://github.com/CSCfi/csc-user-guide/blob/master/FAQ.md
examples: "CondaValueError: prefix already exists: /projects/alice/envs/ml"
