title: The X11 cookie is missing or cannot be written
match:
  - X11 connection rejected because of wrong authentication
  - error in locking authority file
  - timeout in locking authority file
  - unable to write authority file
cause: "`~/.Xauthority` could not be updated, usually because home is full, or the program runs as another user or in a container without it."
steps:
  - do: Check the quota, the owner, and stale `-c` or `-l` lock files.
    run: quota -s; ls -l ~/.Xauthority*
changes:
  - by: user
    do: Free some space, break the stale lock and log in again.
    apply: xauth -b quit
    basis: suggested
sources:
  - https://github.com/machinekit/machinekit/issues/328
  - https://github.com/openssh/openssh-portable/blob/master/channels.c
examples: "/usr/bin/xauth:  error in locking authority file /home/alice/.Xauthority"
