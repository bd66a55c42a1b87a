title: pip finds no htcondor package for this version or platform
match:
  - "No matching distribution found for htcondor"
  - "Could not find a version that satisfies the requirement htcondor"
cause: The bindings are published only as Linux wheels for certain Python versions, and older releases get withdrawn. A pinned version is gone, or you are on macOS, Windows or a very new Python.
steps:
  - do: Read the `from versions` list in the error. `none` means that your platform or Python has no wheel.
changes:
  - by: user
    do: Pin a version from that list, near the pool's own.
    basis: suggested
  - by: user
    do: Or use the conda package.
    apply: conda install -c conda-forge python-htcondor
    basis: upstream
sources:
  - https://github.com/htcondor/htcondor/blob/main/docs/apis/python-bindings/install.rst
  - https://github.com/dmwm/WMCore/issues/12001
examples:
  - "ERROR: No matching distribution found for htcondor==9.5.0"
