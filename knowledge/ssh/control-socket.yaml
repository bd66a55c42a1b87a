title: ssh cannot create its connection-sharing socket
match:
  - "unix_listener: cannot bind to path"
  - phrase: "too long for Unix domain socket"
    with_any: [unix_listener, ControlPath]
  - "ControlPath too long"
  - "muxserver_listen bind(): No such file or directory"
symptoms:
  - new ssh connections hang after my laptop sleeps until I delete the socket
  - ssh multiplexing with ControlMaster is stuck on a dead connection
cause: The directory in `ControlPath` does not exist or cannot hold sockets, or the path exceeds about 100 characters.
changes:
  - by: user
    do: Use a short path in a directory that exists.
    file: ~/.ssh/config
    set: ControlPath ~/.ssh/%C
    basis: suggested
  - by: user
    when: new connections hang after sleep or a change of network
    do: End the stale shared connection, which also closes the sessions that use it.
    apply: ssh -O exit {host}
    basis: suggested
sources:
  - https://github.com/openssh/openssh-portable/blob/master/misc.c
  - https://github.com/rug-cit-hpc/league-of-robots/blob/develop/roles/online_docs/templates/mkdocs/docs/logins-macos-linux.md
examples:
  - "unix_listener: cannot bind to path /home/alice/.ssh/sockets/login1.x8Tq: No such file or directory"
  - "ControlPath too long ('/home/alice/.ssh/tmp/alice@login1.cluster.example.org:22' >= 108 bytes)"
