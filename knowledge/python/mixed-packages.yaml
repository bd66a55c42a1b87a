title: Compiled Python packages from different installations are mixed
match:
  - "numpy.dtype size changed, may indicate binary incompatibility"
  - "numpy.ndarray size changed, may indicate binary incompatibility"
  - "A module that was compiled using NumPy 1.x cannot be run in"
  - "numpy.core.multiarray failed to import"
  - "Importing the numpy C-extensions failed"
  - "module compiled against API version"
  - "No module named 'numpy.core._multiarray_umath'"
  - "AttributeError: _ARRAY_API not found"
  - "_ARRAY_API not found"
cause: A package was built for another NumPy or Python. Typically `~/.local` or a module's `PYTHONPATH` overrides your environment.
steps:
  - do: The traceback's paths should all lie in one environment. See where NumPy comes from.
    run: python -m pip show numpy
changes:
  - by: user
    do: Shut out other sources, and reinstall the failing package in the environment. Packages built for NumPy 1 need upgrading, or `numpy<2`.
    file: job script
    add: |
      export PYTHONNOUSERSITE=1
      unset PYTHONPATH
    basis: suggested
sources: https://github.com/numpy/numpy/blob/main/doc/source/user/troubleshooting-importerror.rst
examples:
  - "ValueError: numpy.dtype size changed, may indicate binary incompatibility. Expected 96 from C header, got 88 from PyObject"
  - "AttributeError: _ARRAY_API not found"
