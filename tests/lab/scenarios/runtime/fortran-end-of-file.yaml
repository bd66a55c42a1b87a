script: ./solver
files:
  solver.f90: |
    real :: grid(4)
    open (10, file='grid.dat', form='unformatted')
    read (10) grid
    read (10) grid
    end
user: |
  gfortran -o solver solver.f90
  python3 -c 'import struct; open("grid.dat", "wb").write(2 * struct.pack(">i4fi", 16, 1, 2, 3, 4, 16))'
values: {file: grid.dat}
change: big_endian
