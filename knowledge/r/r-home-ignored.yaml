title: R_HOME names another R than the one that started
role: harmless
match: "ignoring environment value of R_HOME"
cause: R's start script found `R_HOME` set to another folder, and used its own. This R runs normally; the variable is left over from a profile, another module or a parent R session.
steps:
  - do: Check that the R on your path is the one that you meant.
    run: echo "$R_HOME"; command -v R
changes:
  - by: user
    do: To silence it, clear the variable before starting R.
    file: job script
    add: unset R_HOME
    basis: upstream
sources: https://github.com/wch/r-source/blob/0c26529e807a9b1dd65f7324958c17bf72e1de1a/src/scripts/R.sh.in
examples: "WARNING: ignoring environment value of R_HOME"
