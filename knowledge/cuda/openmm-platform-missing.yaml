title: OpenMM could not load its GPU plugin
match: There is no registered Platform called
cause: The plugin loads only if the GPU driver and the CUDA libraries of its build are found. On a login node, or with a CPU-only package, it is silently left out.
steps:
  - do: Run this in a GPU job; it names the missing library.
    run: python -c 'import openmm; print(openmm.Platform.getPluginLoadFailures())'
changes:
  - by: user
    do: Run on a GPU node with the matching CUDA module, or install an OpenMM built for a CUDA that the driver supports.
    basis: suggested
sources: https://github.com/openmm/openmm/blob/master/olla/src/Platform.cpp
examples: 'openmm.OpenMMException: There is no registered Platform called "CUDA"'
