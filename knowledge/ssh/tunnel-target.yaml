title: The far end of the ssh tunnel does not answer
match:
  - "open failed: connect failed"
  - "open failed: administratively prohibited"
  - stdio forwarding failed
symptoms:
  - cannot reach jupyter through my ssh tunnel
cause: 'Nothing listens at the tunnel''s target: wrong node or port, an ended job, or a server bound to that node''s loopback. "Prohibited" means that forwarding is off or the name is unknown.'
steps:
  - do: On the compute node, see the address and port in use.
    run: ss -ltn
changes:
  - by: user
    do: End the tunnel on the node itself.
    apply: ssh -J {login} -L {port}:localhost:{port} {node}
    basis: suggested
sources: https://github.com/openssh/openssh-portable/blob/master/channels.c
examples: "channel 3: open failed: connect failed: Connection refused"
