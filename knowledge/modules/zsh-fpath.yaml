title: An exported FPATH hides zsh's own functions
match: "compinit: function definition file not found"
cause: Lmod exports `FPATH` for ksh. A zsh started from bash or tcsh inherits it in place of its own function path.
steps:
  - do: In the parent shell, see whether it holds only Lmod's directory.
    run: printenv FPATH
changes:
  - by: user
    do: Start zsh without the variable.
    apply: env -u FPATH zsh
    basis: suggested
sources:
  - https://github.com/TACC/Lmod/blob/main/docs/source/040_FAQ.rst
examples: "/home/alice/.zshrc:12: compinit: function definition file not found"
