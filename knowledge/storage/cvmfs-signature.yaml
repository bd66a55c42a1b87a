title: CVMFS cannot verify the repository
match:
  - whitelist lifetime verification failed
  - failed to verify repository whitelist
  - failed to load public key(s)
cause: The repository's whitelist expired, this node's clock is wrong, or the public key is missing.
steps:
  - do: Check the date and the keys.
    run: date; ls -R /etc/cvmfs/keys
changes:
  - by: admin
    do: Install the repository's key. If every client fails, its owner must run `cvmfs_server resign`.
    basis: suggested
sources: https://github.com/cvmfs/cvmfs/blob/devel/cvmfs/whitelist.cc
examples: "cvmfs2: (soft.example.org) whitelist lifetime verification failed, expired"
