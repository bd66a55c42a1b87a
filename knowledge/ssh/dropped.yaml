title: The ssh session was cut off
weight: broad
match:
  - "client_loop: send disconnect"
  - "packet_write_wait: Connection to"
  - Timeout, server {host} not responding
  - "Connection to {host} closed by remote host"
  - phrase: "Write failed: Broken pipe"
    with_any: [ssh, "login node", "logged out"]
symptoms:
  - my ssh session disconnects when idle
  - ssh to the cluster keeps dropping
  - terminal on the cluster freezes after a few minutes of inactivity
  - my interactive job dies whenever the ssh connection drops
cause: A firewall forgot the idle connection, your network changed, or the node or job ended.
steps:
  - do: Drops after a steady idle time point to a firewall. On a compute node, check whether the job ended.
changes:
  - by: user
    do: Send keep-alives, and run long work in a batch job or `tmux`.
    file: ~/.ssh/config
    set: ServerAliveInterval 60
    basis: upstream
sources:
  - https://github.com/openssh/openssh-portable/blob/master/ssh_config.5
  - https://github.com/openssh/openssh-portable/blob/master/clientloop.c
  - https://github.com/hpc-unibe-ch/hpc-unibe-ch.github.io/blob/main/docs/firststeps/SSH-keys.md
examples:
  - "client_loop: send disconnect: Broken pipe"
  - "ssh login1\nWrite failed: Broken pipe"
