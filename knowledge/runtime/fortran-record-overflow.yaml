title: Fortran output does not fit its string or format
match:
  - "Fortran runtime error: End of record"
  - "Write exceeds length of DIRECT access record"
  - "for item {item} in formatted transfer, got"
cause: A `WRITE` produced more text than its character variable or record holds, or its format names the wrong type. Long paths and large rank counts often bring this out.
changes:
  - by: user
    do: Use shorter paths, or enlarge the variable or correct the format at the source line in the message.
    basis: suggested
sources: https://github.com/meom-group/CDFTOOLS/issues/56
examples: "Fortran runtime error: End of record"
