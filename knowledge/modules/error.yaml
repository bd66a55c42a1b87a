title: The module command failed
role: fallback
match:
  - "Lmod has detected the following error"
  - "Load of requirement {module} failed"
cause: A module was not loaded, so later commands may be missing or run the wrong version. The text after this line, often written by the site, gives the reason.
steps:
  - do: Repeat the loads one at a time from a clean state, and paste the whole of the first error.
    run: module purge
sources: https://github.com/TACC/Lmod/blob/main/messageDir/en.lua
examples: "Lmod has detected the following error: This package runs on the gpu nodes only"
