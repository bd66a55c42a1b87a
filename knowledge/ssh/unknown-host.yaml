title: ssh cannot resolve the host name
match:
  - Could not resolve hostname {host}
cause: The name is misspelt, known only inside the cluster or VPN, or comes from a malformed host file.
steps:
  - do: No output means that this machine does not know the name.
    run: getent hosts {host}
changes:
  - by: user
    do: Use the full name, connect the VPN, or reach compute nodes with `ssh -J` through the login node.
    basis: suggested
  - by: admin
    do: Add every node to DNS or to `/etc/hosts` on all nodes.
    when: it fails between nodes
    basis: suggested
sources: https://github.com/openssh/openssh-portable/blob/master/ssh.c
examples: "ssh: Could not resolve hostname cn04: Name or service not known"
