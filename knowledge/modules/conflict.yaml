title: The module conflicts with one that is already loaded
match:
  - "because these module(s) are loaded"
  - "because this module set a conflict"
  - "cannot be loaded due to a conflict"
  - "conflicts with the currently loaded module(s)"
  - "You can only have one {family} module loaded at a time"
  - "prevents the automatic swapping of modules with same name"
  - "A different version of the '{name}' module is already loaded"
  - "Unload of conflicting {module} failed"
cause: Two modules exclude each other, typically two versions of a package, two compilers or two MPIs. Often the first came from `~/.bashrc`, from the submitting shell, or as a dependency built with another toolchain.
steps:
  - do: See what is loaded, and look for `module load` lines in your start-up files.
    run: module list; grep -n module ~/.bashrc ~/.bash_profile
changes:
  - by: user
    do: Start clean, then load only modules of one toolchain. To replace a single module, use `module swap OLD NEW`.
    file: job script
    where: before the first module load
    add: module purge
    basis: reproduced
    tested_on: Lmod 8.7
  - by: user
    when: "the `module load` lines are in an application's own script"
    do: "Put `module unload` of the conflicting module before them. On Cray systems use `module swap` or `module reset`, since a purge removes the programming environment."
    basis: suggested
sources:
  - https://github.com/TACC/Lmod/blob/main/messageDir/en.lua
  - https://github.com/envmodules/modules/blob/main/tcl/report.tcl.in
examples:
  - "Lmod has detected the following error: Cannot load module \"mpich/4.1\" because these module(s) are loaded: openmpi"
  - "ERROR: Module cannot be loaded due to a conflict."
