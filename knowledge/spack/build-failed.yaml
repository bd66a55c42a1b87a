title: A package failed to build under Spack
role: fallback
match:
  - "errors found in build log"
  - "error found in build log"
  - "ProcessError: Command exited with status"
  - phrase: "configure: error: in"
    with_any: [spack]
  - "Installation request failed. Refer to reported errors"
  - phrase: "Skipping build of {name} since {dependency} failed"
    with_any: [spack, "Warning: Skipping build"]
cause: The package's own configure or compile step failed. The first error in its log is the cause.
steps:
  - do: Paste the first error from the `spack-build-out.txt` that the message names. To experiment, enter the build's environment.
    run: spack build-env {spec} -- bash
sources:
  - https://github.com/JCSDA/spack/blob/spack-stack-dev/lib/spack/spack/build_environment.py
examples:
  - "==> Error: ProcessError: Command exited with status 2:"
