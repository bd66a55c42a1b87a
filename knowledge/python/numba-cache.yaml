title: Numba has nowhere to write its cache
match:
  - phrase: "no locator available for file"
    with_any: [cannot cache function]
cause: Both the package's directory and your home are read-only here, as in a container or on nodes that do not mount home.
changes:
  - by: user
    do: Point the cache at a writable place. With `--cleanenv`, pass it in with `--env`.
    file: job script
    add: export NUMBA_CACHE_DIR=$(mktemp -d)
    basis: suggested
sources: https://github.com/numba/numba/blob/main/numba/core/caching.py
examples: "RuntimeError: cannot cache function 'sparse_mean': no locator available for file '/opt/conda/lib/python3.10/site-packages/x.py'"
