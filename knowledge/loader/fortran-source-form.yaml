title: gfortran reads the source in the wrong form or width
match:
  - Line truncated at (1)
  - Non-numeric character in statement label at (1)
cause: gfortran takes `.f` files as fixed form with 72 columns, and older versions stop free-form lines at 132. Long paths put in by the preprocessor often pass that.
steps:
  - do: Look at the named line's length, and at whether statements start before column 7.
changes:
  - by: user
    do: Add `-ffree-line-length-none` or `-ffixed-line-length-none` to the Fortran flags. For free-form code in a `.f` file, add `-ffree-form`.
    basis: suggested
sources: https://github.com/autotools-mirror/autoconf/blob/master/lib/autoconf/fortran.m4
examples: "Error: Line truncated at (1) [-Werror=line-truncation]"
