title: R cannot reach the package repository
match: unable to access index for repository
cause: Compute nodes often have no internet access, or the mirror's address is out of date. R then calls every package "not available".
steps:
  - do: Try it from the same node. If only one of several repositories fails, the warning may not matter.
    run: curl -sI https://cloud.r-project.org | head -n 1
changes:
  - by: user
    do: Install from a login node or set your site's `https_proxy`, and pass `repos="https://cloud.r-project.org"`.
    basis: suggested
sources: https://github.com/wch/r-source/blob/trunk/src/library/utils/R/packages.R
examples: "Warning: unable to access index for repository https://cloud.r-project.org/src/contrib:"
