title: A Python library cannot write its cache
match:
  - phrase: "no locator available for file"
    with_any: [cannot cache function]
  - "Matplotlib created a temporary"
  - "Fontconfig error: No writable cache directories"
weight: warning
cause: The home or package directory is read-only here, as in a container or on nodes that do not mount home. Matplotlib carries on; Numba stops.
changes:
  - by: user
    do: Point the caches at a writable place.
    file: job script
    add: export NUMBA_CACHE_DIR=$(mktemp -d) MPLCONFIGDIR=$(mktemp -d)
    basis: suggested
sources: https://github.com/numba/numba/blob/main/numba/core/caching.py
examples: "RuntimeError: cannot cache function 'sparse_mean': no locator available for file '/opt/conda/lib/python3.10/site-packages/x.py'"
