title: Conda has no channel to search
match:
  - "NoChannelsConfiguredError"
  - "Conda requires at least one channel to search for packages"
cause: Neither a `.condarc` nor the command names a channel.
changes:
  - by: user
    do: Add one.
    apply: conda config --append channels conda-forge
    basis: suggested
sources: https://github.com/conda/conda/blob/main/conda/exceptions.py
examples: "No channels are configured. Conda requires at least one channel to search for packages."
