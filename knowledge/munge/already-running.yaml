title: Another munged already holds the socket
match:
  - phrase: pid {pid} bound to socket
    with_any:
      - munged
      - munge.socket.2
  - phrase: Found existing socket
    with_any:
      - munged
      - munge.socket.2
  - phrase: Inconsistent lock state
    with_any:
      - munged
      - munge.socket.2
cause: Only one munged can use a socket. One was probably started by hand, or containers share the same /run/munge volume.
steps:
  - do: If this succeeds, the running daemon works and no second one is needed.
    run: munge -n | unmunge
changes:
  - by: admin
    do: Stop the stray daemon and let systemd run the only one.
    apply:
      - munged --stop
      - systemctl start munge
    basis: suggested
sources:
  - https://github.com/dun/munge/blob/master/src/munged/lock.c
examples:
  - "munged: Error: Failed to lock \"/run/munge/munge.socket.2.lock\": pid 1412 bound to socket \"/run/munge/munge.socket.2\""
