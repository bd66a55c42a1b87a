title: pip cannot satisfy all version requirements at once
match:
  - "ResolutionImpossible: for help visit"
  - "because these package versions have conflicting dependencies"
unless: [django, flask, heroku, Dockerfile]
cause: Two packages, or a package and your pins, need different versions of one dependency. The lines after `The conflict is caused by` name them.
changes:
  - by: user
    do: Loosen that pin, or give the two tools separate virtual environments. With a site's Python, look for a constraints file named by `PIP_CONSTRAINT` or in `pip.conf`.
    basis: suggested
sources: https://github.com/pypa/pip/blob/main/src/pip/_internal/resolution/resolvelib/factory.py
examples: "ERROR: Cannot install a==1.0 and b==2.0 because these package versions have conflicting dependencies."
