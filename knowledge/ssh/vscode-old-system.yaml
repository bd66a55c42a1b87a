title: VS Code's server needs a newer system than the cluster's
match:
  - may not meet VS Code Server's prerequisites
  - does not meet the prerequisites for running VS Code Server
symptoms:
  - VS Code remote stopped connecting after an update, plain ssh works
  - vscode server will not start on our CentOS 7 login node
cause: Recent VS Code needs glibc 2.28 on the remote host; CentOS 7 has 2.17.
steps:
  - do: See the login node's version.
    run: ldd --version
changes:
  - by: user
    do: Use a login node with a newer system or the site's web portal, or keep an older VS Code with updates off.
    basis: suggested
sources:
  - https://github.com/microsoft/vscode/issues/249526
  - https://github.com/microsoft/vscode-remote-release/issues/9508
examples: The remote host may not meet VS Code Server's prerequisites for glibc and libstdc++
