title: Spack needs a system tool that this node lacks
match:
  - "spack requires '{tool}'. Make sure it is in your path"
  - "No ccache binary found in PATH"
cause: Spack uses the system's `patch`, `git`, `curl` and archive tools, which minimal compute node images leave out.
changes:
  - by: user
    do: Load a module that provides the tool, or run on a login node.
    basis: suggested
  - by: admin
    do: Install the tool in the image of the build nodes.
    basis: suggested
sources: https://github.com/JCSDA/spack/blob/spack-stack-dev/lib/spack/spack/util/executable.py
examples: "==> Error: spack requires 'patch'. Make sure it is in your path."
