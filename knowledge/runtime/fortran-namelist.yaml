title: The namelist has a name or value that the program does not accept
match:
  - "Cannot match namelist object name"
  - "Bad data for namelist object"
  - "Equal sign must follow namelist object name"
  - "namelist not terminated with / or &end"
  - "entity name is not member of group"
cause: The name is misspelt or belongs to another version. If the quoted text looks like a value, the variable before it has too many values, the wrong type or an unquoted string.
changes:
  - by: user
    do: Compare that line and the one before with this version's sample namelist. Quote strings, and end each group with `/`.
    basis: suggested
sources: https://github.com/itpplasma/SIMPLE/issues/40
examples: "Fortran runtime error: Cannot match namelist object name nstpes"
