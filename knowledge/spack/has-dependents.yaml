title: Other Spack packages still need the one that you uninstall
match:
  - "Error: There are still dependents"
  - "use `spack uninstall --force` to override"
cause: Installed packages or environments depend on it, and would break without it.
steps:
  - do: List what depends on it.
    run: spack dependents --installed {spec}
changes:
  - by: user
    do: If those can go too, use `spack uninstall --dependents SPEC`, which asks first. Take it out of the listed environments with `spack remove`.
    basis: suggested
sources: https://github.com/JCSDA/spack/blob/spack-stack-dev/lib/spack/spack/cmd/uninstall.py
examples: "==> Error: There are still dependents."
