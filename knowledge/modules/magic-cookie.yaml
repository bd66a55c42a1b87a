title: The file is not a Tcl modulefile
match: "Magic cookie '#%Module' missing"
cause: Environment Modules reads only files that begin with `#%Module`. This one lacks the line, is a Lua modulefile meant for Lmod, or is an ordinary file in a directory on `MODULEPATH`.
steps:
  - do: See the first line of the file that the message names.
    run: head -1 {file}
changes:
  - by: user
    do: Make `#%Module` the very first line of your own modulefile. For `.lua` files, use Lmod or have Spack or EasyBuild write Tcl.
    basis: suggested
sources: https://github.com/envmodules/modules/blob/main/tcl/modfind.tcl.in
examples: "Module ERROR: Magic cookie '#%Module' missing"
