entry: runtime/fortran-end-of-file
tested_on: GCC 14
scenario: d7fd6fee8df1
remedy: 8473fbee6b98
verdict: diagnosed
output: |
  At line 4 of file solver.f90 (unit = 10, file = 'grid.dat')
  Fortran runtime error: End of file

  Error termination. Backtrace:
  #0  0x7efc6d6432ba in ???
  #1  0x7efc6d643db9 in ???
  #2  0x7efc6d8b914b in ???
  #3  0x7efc6d8b9b57 in ???
  #4  0x7efc6d8b9c34 in ???
  #5  0x7efc6d8bbec2 in ???
  #6  0x7efc6d8bc750 in ???
  #7  0x558dff13d320 in MAIN__
  #8  0x558dff13d3fc in main
