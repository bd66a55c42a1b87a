title: A package in ~/.local overrides the environment's
weight: broad
match:
  - "cannot import name {name} from {package} ({home...}/.local/lib/"
symptoms:
  - my conda env imports an old package from ~/.local instead of its own
  - pip --user packages override the module's or environment's versions
  - Python keeps loading packages from .local inside my environment
cause: Python reads `~/.local` before a module's, conda's or container's packages, so an old `pip install --user` gets mixed with versions that it does not fit.
steps:
  - do: If the import works like this, that is the reason.
    run: python -s -c 'import {package}'
changes:
  - by: user
    do: Shut it out, and install what is then missing into the environment.
    file: job script
    add: export PYTHONNOUSERSITE=1
    basis: suggested
sources:
  - https://github.com/CSCfi/csc-user-guide/blob/master/docs/support/faq/python-package-trouble.md
  - https://github.com/UA-ResearchComputing-HPC/hpc-documentation/blob/main/docs/software/popular_software/python/index.md
examples: "ImportError: cannot import name 'Self' from 'typing_extensions' (/home/alice/.local/lib/python3.10/site-packages/typing_extensions.py)"
