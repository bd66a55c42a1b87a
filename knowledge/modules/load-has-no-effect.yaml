title: Loading a module changes nothing
symptoms:
  - module load succeeds but the old version of the program still runs
  - after module load which python still points to the system or conda one
  - modules loaded in my script are gone when the script ends
  - after module load gcc, gcc --version still says the old one
cause: A module changes only the shell that runs it, not the parent of a script or pipeline. Or something later, often conda in `~/.bashrc`, put its own directory first in `PATH`.
steps:
  - do: List every copy in search order; the first one runs.
    run: type -a {program}
changes:
  - by: user
    do: Use `source script.sh` for a script of module commands, and never pipe `module load`. Run `conda deactivate` before loading, and `hash -r` after.
    basis: suggested
sources: https://github.com/TACC/Lmod/blob/main/docs/source/040_FAQ.rst
