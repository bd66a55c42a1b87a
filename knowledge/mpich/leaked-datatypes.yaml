title: MPICH reports datatypes that were never freed
role: harmless
match: leaked handle pool objects
cause: At exit, MPICH's datatype engine, yaksa, counts derived datatypes that the program or a library did not free. Results are not affected, and a crash in the same run has another cause.
changes:
  - by: user
    do: Ignore it, or call `MPI_Type_free` on each derived type before `MPI_Finalize`.
    basis: reported
sources:
  - https://github.com/pmodels/mpich/issues/7600
  - https://github.com/firedrakeproject/firedrake/issues/2672
examples: "[WARNING] yaksa: 4 leaked handle pool objects"
