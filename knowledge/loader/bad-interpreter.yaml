title: The interpreter named by the script does not exist here
match:
  - "bad interpreter: No such file or directory"
  - "bad interpreter: Permission denied"
  - "cannot execute: required file not found"
  - "bad ELF interpreter"
  - "/usr/bin/env: {interpreter}: No such file or directory"
  - phrase: "bad interpreter: {interpreter}: no such file or directory"
    with_any: [zsh]
unless: ["env: node"]
gives_way_to: loader/windows-line-endings
cause: The path after `#!` is missing on this node. The environment was moved, its module is not loaded, the path is too long, or the line ends in a Windows carriage return. For a binary, its loader (often the 32-bit one) is missing.
steps:
  - do: Show the first line, then check that path on a compute node. `^M` at its end means Windows line endings.
    run: head -1 {script} | cat -A
changes:
  - by: user
    do: Load the module or environment first, and let `env` find the interpreter. Recreate a virtual environment that was moved.
    file: the script
    where: the first line
    set: "#!/usr/bin/env {interpreter_name}"
    values: {interpreter_name: "python3, perl, Rscript or the like"}
    basis: reproduced
    tested_on: glibc 2.41
  - by: user
    when: "the line ends in `^M`"
    do: "Convert the script with `dos2unix`."
    basis: suggested
  - by: user
    when: "it asks for `python` and the node has only `python3`"
    do: "Activate an environment that provides `python`, or change the line to `python3`."
    basis: suggested
sources: https://github.com/CSCfi/csc-user-guide/blob/master/docs/support/tutorials/python-usage-guide.md
examples: "-bash: /home/alice/env/bin/pip: /home/alice/old/bin/python3.9: bad interpreter: No such file or directory"
