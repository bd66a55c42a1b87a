title: EasyBuild finds no Python that can run it
match: No compatible 'python' command found via $PATH
cause: The `eb` script needs a recent enough Python that can import EasyBuild, and none on your `PATH` qualifies.
steps:
  - do: See which interpreters are tried and why each is rejected.
    run: EB_VERBOSE=1 eb --version
changes:
  - by: user
    do: Name the interpreter that EasyBuild was installed with.
    file: ~/.bashrc
    set: export EB_PYTHON={python}
    values: {python: the full path of that interpreter}
    basis: upstream
sources:
  - https://github.com/easybuilders/easybuild-docs/blob/develop/docs/easybuild-v5/python36-required.md
  - https://github.com/easybuilders/easybuild-framework/blob/develop/eb
examples: "ERROR: No compatible 'python' command found via $PATH (EasyBuild requires Python 3.6+)"
