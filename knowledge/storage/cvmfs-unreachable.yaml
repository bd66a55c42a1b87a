title: CVMFS cannot fetch the repository
match:
  - Failed to initialize root file catalog
  - file catalog failure
  - Probing /cvmfs/{repository}... Failed
  - failed to download repository manifest
gives_way_to: [storage/cvmfs-proxy-unset, storage/cvmfs-signature]
symptoms:
  - cvmfs repository is missing on the worker node
cause: The proxy or Stratum 1 is unreachable, or the repository's settings and key are not installed.
steps:
  - by: admin
    do: This tests each server through each proxy.
    run: cvmfs_config chksetup
changes:
  - by: admin
    do: Install the repository's config package and name a working proxy.
    file: /etc/cvmfs/default.local
    set: CVMFS_HTTP_PROXY="http://{proxy}:3128"
    apply:
      - cvmfs_config reload
      - cvmfs_config probe
    basis: suggested
sources: https://github.com/cvmfs/cvmfs/blob/devel/cvmfs/mountpoint.cc
examples: Failed to initialize root file catalog (16 - file catalog failure)
