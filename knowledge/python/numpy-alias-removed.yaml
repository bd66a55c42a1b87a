title: The code uses a name that newer NumPy removed
match:
  - phrase: was a deprecated alias for the builtin
    with_any: [AttributeError]
  - phrase: was removed in the NumPy 2.0 release
    with_any: [AttributeError]
cause: NumPy 1.24 removed `np.float`, `np.int` and their kin, and 2.0 removed more. A new default module, or a copy in `~/.local`, brings this to code that used to run.
steps:
  - do: See which NumPy is loaded, and from where.
    run: python -c 'import numpy; print(numpy.__version__, numpy.__file__)'
changes:
  - by: user
    do: Update the package named last in the traceback, or use the name that the message suggests. Otherwise pin an older NumPy in an environment of its own.
    basis: upstream
sources: https://github.com/numpy/numpy/blob/main/numpy/__init__.py
examples: |-
  AttributeError: module 'numpy' has no attribute 'float'.
  `np.float` was a deprecated alias for the builtin `float`.
