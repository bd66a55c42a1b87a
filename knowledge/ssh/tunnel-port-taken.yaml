title: The tunnel's listening port is in use
match:
  - "cannot listen to port: {port}"
  - Could not request local forwarding
  - remote port forwarding failed for listen port
cause: An earlier tunnel or another program, such as a local Jupyter, holds the port.
steps:
  - do: See what holds it.
    run: lsof -i :{port}
changes:
  - by: user
    do: Choose another listening port and open that one in the browser.
    apply: ssh -L 18888:{node}:8888 {login}
    basis: suggested
sources:
  - https://github.com/openssh/openssh-portable/blob/master/channels.c
  - https://github.com/openssh/openssh-portable/blob/master/ssh.c
examples: "channel_setup_fwd_listener_tcpip: cannot listen to port: 8888"
