entry: runtime/fortran-end-of-file
tested_on: GCC 14
scenario: d7fd6fee8df1
remedy: 8473fbee6b98
verdict: diagnosed
output: |
  At line 4 of file solver.f90 (unit = 10, file = 'grid.dat')
  Fortran runtime error: End of file

  Error termination. Backtrace:
  #0  0x7faa332d12ba in ???
  #1  0x7faa332d1db9 in ???
  #2  0x7faa3354714b in ???
  #3  0x7faa33547b57 in ???
  #4  0x7faa33547c34 in ???
  #5  0x7faa33549ec2 in ???
  #6  0x7faa3354a750 in ???
  #7  0x561d78dcf320 in MAIN__
  #8  0x561d78dcf3fc in main
