title: An R package failed to build
role: fallback
match:
  - "installation of package {package} had non-zero exit status"
  - "ERROR: compilation failed for package"
  - "ERROR: configuration failed for package"
cause: On Linux, R compiles packages. The first error above this line is the cause, usually a missing library module or an old compiler.
steps:
  - do: Load the compiler that built this R and the libraries that the package names, install the first failing package alone, and paste its first error.
sources:
  - https://github.com/wch/r-source/blob/trunk/src/library/tools/R/install.R
examples:
  - "installation of package ‘units’ had non-zero exit status"
