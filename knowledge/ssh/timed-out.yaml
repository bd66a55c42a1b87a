title: ssh cannot reach the host
match:
  - "ssh: connect to host {host} port {port}: Connection timed out"
  - "ssh: connect to host {host} port {port}: Operation timed out"
  - "ssh: connect to host {host} port {port}: No route to host"
  - "ssh: connect to host {host} port {port}: Network is unreachable"
  - Connection timed out during banner exchange
symptoms:
  - ssh to the login node times out
  - ssh to the cluster hangs from home but works on campus
  - cannot ssh to the head node of my new cloud cluster
cause: The host is down or hung, or a firewall is in the way. Many clusters need a VPN, and compute nodes are reachable only through a login node.
steps:
  - do: Try another login node or network, and read the site's status page. For a compute node, check its state in the scheduler.
    run: ssh -v -o ConnectTimeout=10 {host}
changes:
  - by: user
    do: Connect the VPN, or jump through the login node.
    apply: ssh -J {login} {host}
    basis: suggested
  - by: admin
    do: Check the node's console, and that the firewall or security group admits the client.
    basis: suggested
sources:
  - https://github.com/openssh/openssh-portable/blob/master/sshconnect.c
  - https://github.com/CSCfi/csc-user-guide/blob/master/docs/support/faq/i-cannot-login.md
examples: "ssh: connect to host cn04 port 22: No route to host"
