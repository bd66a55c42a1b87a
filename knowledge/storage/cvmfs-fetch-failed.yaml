title: A mounted CVMFS repository cannot download a file or catalog
match:
  - "failed to fetch {path...} (hash: {hash}, error"
  - "failed to fetch file catalog at"
  - phrase: "EIO ({number}): lookup failed for"
    with_any: [cvmfs]
  - phrase: "EIO ({number}) on"
    with_any: [cvmfs2]
gives_way_to: [storage/cvmfs-cache-unusable, storage/cvmfs-signature, storage/cvmfs-proxy-unset]
symptoms:
  - some files under cvmfs give input/output errors on one node
cause: Files are fetched on first use, and programs get an I/O error when that fails. The proxy or server is failing, the local cache is full, or the client is stuck on an old revision whose objects the server has since removed.
steps:
  - do: Compare the revision and cache use with a working node's. An older revision means a stuck client or a lagging server.
    run: cvmfs_config stat -v {repository}
  - by: admin
    do: Test each server through each proxy.
    run: cvmfs_config chksetup
changes:
  - by: admin
    when: the revision is old
    do: Make the client take the current one. If it sticks again, upgrade the client.
    apply: cvmfs_talk -i {repository} remount sync
    basis: suggested
  - by: admin
    when: a proxy or server fails the test
    do: Repair it, or list a second one in `CVMFS_HTTP_PROXY` or `CVMFS_SERVER_URL`.
    apply: cvmfs_config reload
    basis: suggested
sources:
  - https://github.com/cvmfs/cvmfs/blob/devel/cvmfs/fetch.cc
  - https://github.com/cvmfs/cvmfs/issues/3993
examples: "cvmfs2[2210]: (soft.example.org) failed to fetch /lib/libz.so (hash: 0a1b2c3d, error 6 [proxy returned HTTP error])"
