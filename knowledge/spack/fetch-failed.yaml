title: Spack cannot download the sources
match:
  - "All fetchers failed"
  - "Manual download is required for"
cause: The node has no internet access, the URL has moved, or the software must be downloaded by hand.
steps:
  - do: Try on a login node; this shows each URL and its error.
    run: spack -d fetch {spec}
changes:
  - by: user
    do: Fetch where there is internet access, with `spack fetch -D SPEC` or `spack mirror create`, then build in the job. Put a manual download in the current directory.
    basis: suggested
sources: https://github.com/JCSDA/spack/blob/spack-stack-dev/lib/spack/spack/stage.py
examples: "==> Error: FetchError: All fetchers failed for spack-stage-zlib-1.3-abcdefg"
