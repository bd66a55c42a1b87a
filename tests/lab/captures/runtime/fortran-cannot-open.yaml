entry: runtime/fortran-cannot-open
tested_on: GCC 14
scenario: f7e211f093c9
remedy: 57b9fbc183e4
verdict: diagnosed
output: |
  At line 1 of file solver.f90 (unit = 10)
  Fortran runtime error: Cannot open file 'mesh.dat': No such file or directory

  Error termination. Backtrace:
  #0  0x7f09d4ae02ba in ???
  #1  0x7f09d4ae0db9 in ???
  #2  0x7f09d4d51c98 in ???
  #3  0x5616810a21d7 in MAIN__
  #4  0x5616810a2213 in main
