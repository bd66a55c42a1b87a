title: This Python has no development headers
match: "Python.h: No such file or directory"
cause: The system Python's headers are a separate package that compute nodes often lack. Tools that compile at run time, such as Triton, need them too.
changes:
  - by: user
    do: Base your environment on a Python module or on conda, which include them.
    basis: suggested
  - by: admin
    do: Install `python3-devel` or `python3-dev` on the nodes.
    basis: suggested
sources: https://github.com/numpy/numpy/blob/main/doc/source/building/index.rst
examples: "main.c:5:10: fatal error: Python.h: No such file or directory"
