title: Spack cannot lock its database
match:
  - phrase: "LockTimeoutError"
    with_any: [spack]
  - phrase: "Timed out waiting for a {kind} lock"
    with_any: [spack]
  - "Can't take write lock on read-only file"
symptoms:
  - spack install hangs doing nothing with its tree on NFS
  - spack waits forever for a lock on the shared filesystem
cause: Another Spack process holds the lock, the tree belongs to someone else, or the file system's locks do not work.
steps:
  - do: Look for another run, on other login nodes and in jobs too.
    run: pgrep -af spack
changes:
  - by: user
    do: Wait for it. If the tree is the site's, use your own Spack and list the site's in `upstreams.yaml`.
    basis: suggested
sources: https://github.com/JCSDA/spack/blob/spack-stack-dev/lib/spack/docs/chain.rst
examples: "==> Error: Can't take write lock on read-only file: /opt/spack/opt/spack/.spack-db/lock"
