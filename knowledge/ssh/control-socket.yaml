title: ssh cannot create its connection-sharing socket
match:
  - "unix_listener: cannot bind to path"
  - phrase: "too long for Unix domain socket"
    with_any: [unix_listener, ControlPath]
cause: The directory in `ControlPath` does not exist or cannot hold sockets, or the path exceeds about 100 characters.
changes:
  - by: user
    do: Use a short path in a directory that exists.
    file: ~/.ssh/config
    set: ControlPath ~/.ssh/%C
    basis: suggested
sources: https://github.com/openssh/openssh-portable/blob/master/misc.c
examples: "unix_listener: cannot bind to path /home/alice/.ssh/sockets/login1.x8Tq: No such file or directory"
