title: A Fortran array index is out of bounds
match:
  - "of array '{array}' above upper bound of"
  - "of array '{array}' below lower bound of"
  - "of array '{array}' outside of expected range"
  - "Array bound mismatch for dimension"
  - "Fortran runtime error: Substring out of bounds"
  - "Subscript out of range for array"
cause: A run-time check caught an access outside an array. The input exceeds a fixed dimension, the rank count does not suit the grid, or a NaN became an index.
changes:
  - by: user
    do: Go to the source line in the message. Raise the dimension and rebuild, or correct the input. Dropping `-fcheck=bounds` only hides the fault.
    basis: suggested
sources:
  - https://github.com/flang-compiler/flang/blob/master/runtime/flang/ptr.c
examples: "Fortran runtime error: Index '101' of dimension 1 of array 'x' above upper bound of 100"
