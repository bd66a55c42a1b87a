title: pip installed into your home directory
weight: warning
match: "Defaulting to user installation because normal site-packages is not writeable"
cause: No environment of yours is active, so packages go to `~/.local`. There they affect every Python of that version, in containers too.
changes:
  - by: user
    do: Activate your own environment first and use `python -m pip`. A conda environment needs its own `pip` package.
    basis: suggested
sources: https://github.com/pypa/pip/blob/main/src/pip/_internal/commands/install.py
examples: "Defaulting to user installation because normal site-packages is not writeable"
