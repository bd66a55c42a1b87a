title: An R installation has locked the library
match:
  - "failed to lock directory {library} for modifying"
cause: Another job is installing into the same library, or a killed installation left its `00LOCK` folder.
changes:
  - by: user
    do: When no installation is running, remove the `00LOCK` folder that the message names. Install once before submitting, not in every job.
    basis: upstream
sources: https://github.com/wch/r-source/blob/trunk/src/library/tools/R/install.R
examples: "ERROR: failed to lock directory ‘/home/alice/R/4.3’ for modifying"
