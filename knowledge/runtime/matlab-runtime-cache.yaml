title: A compiled MATLAB program cannot use its cache
match: "Could not access the MCR component cache"
cause: The MATLAB Runtime unpacks the program in your home directory, which is full, read-only here, or in use by many jobs at once.
changes:
  - by: user
    do: Give each job its own cache.
    file: job script
    add: export MCR_CACHE_ROOT=$(mktemp -d)
    basis: suggested
sources: https://github.com/IPGP/webobs/issues/94
examples: "Could not access the MCR component cache."
