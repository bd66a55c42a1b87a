title: Open OnDemand cannot find your home directory
match:
  - phrase: Home directory not found
    with_any: [ondemand, Open Shell to create home directory, Restart Web Server]
cause: Many sites create a home directory at the first ssh login, which the portal bypasses. If yours exists, it is not mounted on the portal's host.
steps:
  - do: Log in with ssh. If the directory was there already, tell the administrators that the portal cannot see it.
    run: ls -ld ~
changes:
  - by: user
    do: Log in once with ssh or the portal's shell, then choose Restart Web Server.
    basis: reported
sources:
  - https://github.com/UA-ResearchComputing-HPC/hpc-documentation/blob/main/docs/support_and_training/faqs/index.md
  - https://github.com/OSC/ondemand/blob/master/nginx_stage/html/missing_home_directory.html
examples: "Open OnDemand says: Home directory not found"
