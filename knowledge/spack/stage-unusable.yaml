title: Spack has no writable build directory
match: "No accessible stage paths in"
cause: None of the `build_stage` directories can be created or written on this node. Often `TMPDIR` belongs to an earlier job, or the directory to another user.
steps:
  - do: See the list and which file sets it.
    run: spack config blame config | grep -A4 build_stage
changes:
  - by: user
    do: Name a directory of your own, best on a local disk.
    apply: spack config add config:build_stage:{directory}
    values: {directory: a writable directory with several GB free}
    basis: suggested
sources: https://github.com/JCSDA/spack/blob/spack-stack-dev/lib/spack/spack/stage.py
examples: "==> Error: No accessible stage paths in: /local/job41/spack-stage"
