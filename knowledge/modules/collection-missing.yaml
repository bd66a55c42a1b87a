title: No saved module collection has that name
match:
  - "User module collection: \"{name}\" does not exist"
  - "Unable to find default collection"
  - phrase: "No collection named \"{name}\" found"
    with_any: [lmod]
  - phrase: "Collection {name} cannot be found"
    with_any: [module restore]
  - phrase: "ERROR: Collection {name} cannot be found"
    unless: [ansible, mongo, mongodb]
cause: Collections belong to one user, and often to one cluster (`LMOD_SYSTEM_NAME`), so a script from a colleague or another machine names one that you lack.
steps:
  - do: List yours.
    run: module savelist
changes:
  - by: user
    do: Load the modules and save them under that name, or put the `module load` lines in the script.
    apply: module save {name}
    basis: reproduced
    tested_on: Lmod 8.7
sources: https://github.com/TACC/Lmod/blob/main/messageDir/en.lua
examples: "Lmod has detected the following error: User module collection: \"md\" does not exist."
