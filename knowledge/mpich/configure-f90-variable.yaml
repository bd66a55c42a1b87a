title: MPICH's configure refuses the F90 and F90FLAGS variables
match: F90 and F90FLAGS are replaced by FC and FCFLAGS
cause: A compiler module or conda environment has set `F90` or `F90FLAGS`, and configure stops if either is set.
steps:
  - do: See what is set.
    run: env | grep -E '^(F90|FC)'
changes:
  - by: user
    do: Put the compiler and its flags in `FC` and `FCFLAGS`, unset the old names, and run configure again.
    apply: unset F90 F90FLAGS
    basis: upstream
sources: https://github.com/pmodels/mpich/blob/v3.2.1/configure.ac
examples: "configure: error: F90 and F90FLAGS are replaced by FC and FCFLAGS respectively in this configure, please unset F90/F90FLAGS and set FC/FCFLAGS instead and rerun configure again."
