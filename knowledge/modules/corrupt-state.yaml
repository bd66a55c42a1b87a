title: The shell's record of loaded modules is damaged
match:
  - "module table stored in the environment is corrupt"
  - "Loaded environment state is inconsistent"
cause: The module system keeps its state in environment variables. They were cut or only partly passed on, as by a scheduler, `tmux`, or a mix of two module systems.
steps:
  - do: Try in a fresh login. If that works, only the old shell or the job's inherited environment is at fault.
    run: module list
changes:
  - by: user
    do: Log in again. For jobs, do not export the submitting shell (drop `qsub -V`), and load modules in the script under `#!/bin/bash -l`.
    basis: suggested
sources:
  - https://github.com/TACC/Lmod/blob/main/messageDir/en.lua
examples: "Lmod has detected the following error: The module table stored in the environment is corrupt."
