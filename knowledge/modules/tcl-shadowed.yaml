title: Another Tcl on the library path breaks the module command
match:
  - "Cannot initialize TCL"
  - phrase: "Can't find a usable init.tcl"
    with_any: [module, conda]
cause: Environment Modules runs on the system's Tcl. Conda and some applications bring their own `libtcl`, which wins once their `lib` is in `LD_LIBRARY_PATH`.
steps:
  - do: A path inside conda or an application confirms it.
    run: ldd /usr/bin/tclsh | grep libtcl; echo $TCL_LIBRARY
changes:
  - by: user
    do: Take that directory out of `LD_LIBRARY_PATH` (in `~/.bashrc` too), unset `TCL_LIBRARY` and log in again. If you need it, add it after the last `module load`.
    basis: suggested
sources:
  - https://github.com/rcgsheffield/sheffield_hpc/issues/564
  - https://github.com/conda/conda/issues/4023
  - https://github.com/envmodules/modules/issues/512
examples: "$ module load gcc\ninit.c(550):ERROR:161: Cannot initialize TCL"
