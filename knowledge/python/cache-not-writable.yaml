title: A Python library cannot write its cache
match:
  - "Matplotlib created a temporary"
  - "Fontconfig error: No writable cache directories"
weight: warning
cause: The home or package directory is read-only here, as in a container or on nodes that do not mount home. The program carries on, but builds its font cache at every start.
changes:
  - by: user
    do: Point the caches at a writable place.
    file: job script
    add: export XDG_CACHE_HOME=$(mktemp -d) MPLCONFIGDIR=$(mktemp -d)
    basis: suggested
sources: https://github.com/matplotlib/matplotlib/blob/001b1e9741febbcdef1ae573e7cc858e795ddd13/lib/matplotlib/__init__.py
examples: "Fontconfig error: No writable cache directories"
