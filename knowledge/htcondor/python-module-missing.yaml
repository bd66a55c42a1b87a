title: The HTCondor Python bindings are not installed under that name
match:
  - "No module named 'htcondor'"
  - "No module named 'htcondor2'"
  - "No module named 'classad'"
  - "No module named 'classad2'"
  - "could not import htcondor"
cause: The bindings are missing from this Python, or are of the other generation. Version 25 ships only `htcondor2` and `classad2`; old releases only `htcondor` and `classad`.
steps:
  - do: See whether the package is there, and its version.
    run: python -m pip show htcondor
changes:
  - by: user
    do: Install it in this environment.
    apply: python -m pip install htcondor
    basis: upstream
  - by: user
    do: Write `import htcondor2 as htcondor` and `import classad2 as classad`, or pin `htcondor<25` for a tool that is not yet ported.
    when: version 25 or later is installed
    basis: upstream
  - by: user
    when: "the system's Python can import it"
    do: "An environment such as conda or CMSSW has replaced Python or `PYTHONPATH`. Submit from outside it; the site's bindings fit only the Python that they were built for."
    basis: suggested
sources:
  - https://github.com/htcondor/htcondor/blob/main/docs/apis/python-bindings/install.rst
  - https://github.com/htcondor/htcondor/blob/main/docs/apis/python-bindings/api/version2/migration-guide.rst
  - https://github.com/cms-sw/genproductions/issues/2101
examples:
  - "ModuleNotFoundError: No module named 'htcondor'"
