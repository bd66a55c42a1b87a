title: R is trying to install into the site's library
match:
  - phrase: "'lib = \"{path}\"' is not writable"
    with_any: [install.packages]
  - phrase: "unable to install packages"
    with_any: [install.packages]
cause: You have no personal library for this version yet, and a script cannot answer the question that offers to create one.
changes:
  - by: user
    do: Create it, then start R again and install.
    apply: Rscript -e 'dir.create(Sys.getenv("R_LIBS_USER"), recursive = TRUE)'
    basis: suggested
sources: https://github.com/wch/r-source/blob/trunk/src/library/utils/R/packages2.R
examples: "Warning in install.packages(\"sf\") :\n  'lib = \"/apps/R/4.3/lib64/R/library\"' is not writable"
