title: The conda environment's path is too long
match: "Placeholder of length {length} too short in package"
cause: Conda writes the environment's path into binaries, and this package left too little room. Workflow tools make deep paths.
changes:
  - by: user
    do: Create it under a shorter path (`--prefix`; `--conda-prefix` in Snakemake), or use a newer build of the package.
    basis: suggested
sources: https://github.com/conda/conda/blob/main/conda/exceptions.py
examples: "PaddingError: Placeholder of length '80' too short in package ncurses-5.9."
