title: Spack has no such package installed here
match:
  - "matches no installed packages"
  - "does not match any installed packages"
  - "Error: No package matches the query"
  - phrase: "is not installed or staged"
    with_any: [spack, "==> Error"]
  - "No module file matches your query"
cause: It is not installed in this Spack, or the active environment hides it.
steps:
  - do: See which Spack and environment are active, and what they hold.
    run: spack location -r; spack env status; spack find
changes:
  - by: user
    do: Activate the right environment, or install it. In an environment use `spack install --add NAME`.
    basis: suggested
sources: https://github.com/JCSDA/spack/blob/spack-stack-dev/lib/spack/spack/store.py
examples: "==> Error: Spec 'gromacs' matches no installed packages."
