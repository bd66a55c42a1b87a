title: A modulefile has an error in it
match:
  - "error when evaluating modulefile"
  - "Unable to load module: {module}"
  - "one or more arguments are not strings"
  - "is not valid; a value is required"
  - "Module ERROR: invalid command name"
  - "Module ERROR: can't read"
  - "Module ERROR: wrong # args"
  - phrase: "Tcl command execution failed"
    unless: [conflict, prereq]
  - phrase: "Non-zero status returned"
    with_any: [lmod, modulefile]
  - phrase: "Syntax error in file"
    with_any: [lmod]
  - phrase: "Error found in sourcing script"
    with_any: [lmod, module]
  - phrase: "Failed to inherit"
    with_any: [lmod]
  - "The dofile() function is not supported"
  - "names cannot contain spaces (Not:"
  - "A bad delim has been given"
  - "A bad priority has been given"
  - phrase: "names must be start with a letter or underscore"
    with_any: [lmod, module]
  - "Wrong number of arguments (n: {count}) for"
  - "Before or after time is malformed"
  - "mode must be specified when using mode selector"
  - "Badly formed module-version line"
  - "Lmod does not support modulefiles that start with two or more underscores"
cause: The modulefile failed while it ran, usually from a typo, an unset environment variable that it reads, or a command that this module system does not know.
steps:
  - do: The message names the file and line. See whether it fails without being loaded.
    run: module show {module}
changes:
  - by: user
    do: If the line reads a variable, load the module that sets it first. Otherwise use another version and send the message to the module's owner.
    basis: suggested
  - by: admin
    do: Mend the line. Lua files must end in `.lua`; any other file is read as Tcl.
    basis: suggested
  - by: user
    when: "many modules fail, or the file belongs to another cluster"
    do: "A stray `module use` in your start-up files, or an inherited `MODULEPATH`, brings in a tree written for another site or module version. Remove it and log in again."
    basis: suggested
sources:
  - https://github.com/TACC/Lmod/blob/main/messageDir/en.lua
  - https://github.com/TACC/Lmod/blob/main/docs/source/160_debugging_modulefiles.rst
examples: "Lmod has detected the following error: Unable to load module because of error when evaluating modulefile: mytool/1.0"
