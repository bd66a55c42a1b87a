title: VS Code could not start its server on the cluster
weight: broad
match:
  - Failed to parse remote port from server output
  - Error opening exec server for ssh-remote
cause: The server that Remote-SSH installs in your home directory did not come up. The login node may be overloaded, your quota full, or the exec server unsuitable there.
steps:
  - do: Log in to the same node with plain ssh, and check its load and your quota.
    run: uptime; quota -s
changes:
  - by: user
    do: Try another login node, or turn off Use Exec Server and Use Local Server in the Remote-SSH settings.
    basis: reported
sources:
  - https://github.com/cedadev/jasmin-help-hugo-hinode/blob/main/content/docs/interactive-computing/access-from-vscode.md
examples: Failed to parse remote port from server output
