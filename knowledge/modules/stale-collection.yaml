title: A saved module collection is out of date
match:
  - "The following modules were not loaded"
  - "One or more modules in your {name} collection have changed"
  - "please rebuild your saved collection"
  - "The module collection file is corrupt"
  - "To rebuild the collection, do a module reset"
  - "Please re-save this collection"
  - "Lmod Warning: The following modules have changed"
  - "You have no modules loaded because the collection"
cause: A collection records exact modules and paths. One of them has since been changed or removed, so Lmod cannot restore it in full.
steps:
  - do: See what it holds; add the collection's name if it is not the default one.
    run: module describe
changes:
  - by: user
    do: Load current versions of what you need, and save them over the collection. Collections live in `~/.config/lmod` or `~/.lmod.d`.
    values: {collection: "its name, or default"}
    apply:
      - module purge
      - module load {modules}
      - module save {collection}
    basis: reproduced
    tested_on: Lmod 8.7
sources:
  - https://github.com/TACC/Lmod/blob/main/messageDir/en.lua
  - https://github.com/NCAR/HPC-Docs/blob/main/docs/environment-and-software/user-environment/modules.md
examples:
  - "Lmod Warning: One or more modules in your default collection have changed: \"gcc\"."
  - "Lmod Warning: The following modules have changed: gcc\nLmod Warning: Please re-save this collection"
