title: A directory on MODULEPATH is full of other files
weight: warning
match: "has too many non-modulefiles"
cause: "`module use` was given a software or home directory in place of a directory of modulefiles. Lmod walks all of it, which slows every command."
steps:
  - do: Find the directory that the warning names.
    run: echo $MODULEPATH | tr ':' '\n'
changes:
  - by: user
    do: Take it off with `module unuse DIR`, also in `~/.bashrc`, and keep modulefiles in a directory of their own.
    basis: upstream
sources: https://github.com/TACC/Lmod/blob/main/messageDir/en.lua
examples: 'Lmod Warning: MODULEPATH directory: "/home/alice/apps" has too many non-modulefiles (412).'
