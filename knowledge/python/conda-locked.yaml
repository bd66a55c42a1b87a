title: Another conda process holds the package cache
match:
  - phrase: "Failed to acquire lock"
    with_any: [conda]
  - phrase: "Could not set lock"
    with_any: [mamba, libmamba, micromamba]
  - phrase: "Could not open lockfile"
    with_any: [mamba, libmamba, micromamba]
  - "It looks like conda is already doing something"
symptoms:
  - conda hangs when several jobs create environments at the same time
cause: Several jobs are using one cache at once, the cache is not writable, or its file system has no locks.
changes:
  - by: user
    do: Create environments once before submitting, and only activate them in jobs. A job that must install can have its own cache.
    file: job script
    add: export CONDA_PKGS_DIRS=$(mktemp -d)
    basis: suggested
sources: https://github.com/conda/conda/blob/main/conda/gateways/disk/lock.py
examples: "warning  libmamba Could not set lock (Resource temporarily unavailable)"
