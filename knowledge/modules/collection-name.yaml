title: Lmod refuses that name for a collection
match:
  - "Collection names cannot contain a period"
  - "in a collection name. Please choose another name for"
  - "The named collection 'system' is reserved"
cause: Lmod keeps the part after a dot for the cluster's name, and `system` for the site's defaults.
changes:
  - by: user
    do: Save it under a name without dots, as in `module save gcc13_mpi`.
    basis: upstream
sources: https://github.com/TACC/Lmod/blob/main/messageDir/en.lua
examples: "Lmod has detected the following error: Collection names cannot contain a period ('.')."
