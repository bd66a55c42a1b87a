title: CVMFS has no proxy setting
match:
  - failed to discover HTTP proxy servers
  - proxy auto-discovery failed
cause: The client does not mount until it is told which proxy to use.
steps:
  - do: See the setting.
    run: cvmfs_config showconfig {repository} | grep PROXY
changes:
  - by: admin
    do: Name the site's Squid; `DIRECT` suits only a few machines.
    file: /etc/cvmfs/default.local
    set: CVMFS_HTTP_PROXY="http://{proxy}:3128"
    basis: suggested
sources: https://github.com/cvmfs/cvmfs/blob/devel/cvmfs/mountpoint.cc
examples: failed to discover HTTP proxy servers (23 - proxy auto-discovery failed)
