title: A source archive does not match Spack's checksum
match:
  - "sha256 checksum failed for"
  - "md5 checksum failed for"
  - "There is no checksum on file to fetch"
cause: The download is an error page from a proxy, was cut short, or was changed upstream. Or the recipe does not know this version.
steps:
  - do: HTML or a tiny size means a bad download.
    run: file {archive}; ls -l {archive}
changes:
  - by: user
    do: Run `spack clean --downloads` and try again, then update Spack's recipes. For a new version, add it with `spack checksum` once you trust the source.
    basis: suggested
sources: https://github.com/JCSDA/spack/blob/spack-stack-dev/lib/spack/spack/fetch_strategy.py
examples: "==> Error: ChecksumError: sha256 checksum failed for /tmp/alice/spack-stage/x-1.0.tar.gz"
