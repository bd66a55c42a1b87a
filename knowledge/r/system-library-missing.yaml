title: An R package needs a library that is not loaded
match:
  - gdal-config not found or not executable
  - phrase: "Configuration failed because {library} was not found"
    with_any: [Try installing, ANTICONF, "deb:", "rpm:", install.packages, for package]
  - automatic detection of JAGS failed
  - Cannot find SYMPHONY libraries and headers
cause: The package is a wrapper around a library outside R. Its advice to use `apt` or `yum` needs root, but clusters usually have the library as a module.
steps:
  - do: Search the modules for the library that the message names.
    run: module spider {name}
changes:
  - by: user
    do: Leave R, load that module, and install again. Load it in your jobs as well.
    basis: reported
sources:
  - https://github.com/stanford-rc/www.sherlock.stanford.edu/blob/main/src/docs/software/using/R.md
  - https://github.com/ucsf-wynton/wynton-website-hpc/blob/master/docs/hpc/howto/r.md
examples: "configure: error: gdal-config not found or not executable."
