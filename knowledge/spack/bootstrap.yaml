title: Spack cannot set up its solver
match:
  - "cannot bootstrap the \"clingo\" Python module"
  - "cannot bootstrap any of the {tools} executables"
  - "Clingo installation may be broken or incomplete"
cause: On first use Spack downloads or builds clingo. That fails without internet access, or with a Python that has no ready binary and no headers.
changes:
  - by: user
    do: On a login node, with conda deactivated, run this. `SPACK_PYTHON` chooses another interpreter; `spack bootstrap mirror` serves sites with no internet.
    apply: spack -d bootstrap now
    basis: suggested
sources: https://github.com/JCSDA/spack/blob/spack-stack-dev/lib/spack/docs/bootstrapping.rst
examples: "==> Error: cannot bootstrap the \"clingo\" Python module from spec \"clingo-bootstrap@spack+python\""
