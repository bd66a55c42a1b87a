entry: openmpi/wrapper-compiler-missing
tested_on: Open MPI 5.0
scenario: e09105f495c0
remedy: 0f684451892c
verdict: diagnosed
output: |
  --------------------------------------------------------------------------
  The Open MPI wrapper compiler was unable to find the specified compiler
  x86_64-conda-linux-gnu-cc in your PATH.

  Note that this compiler was either specified at configure time or in
  one of several possible environment variables.
  --------------------------------------------------------------------------
