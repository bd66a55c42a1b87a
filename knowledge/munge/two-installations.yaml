title: munged and its clients use different socket paths
match:
  - "/usr/local/var/run/munge/munge.socket.2\": No such file or directory"
cause: A MUNGE built with the default prefix looks under /usr/local, while the distribution's uses /run/munge. With both installed, the daemon and the library disagree; otherwise munged is simply not running.
steps:
  - do: Compare the running daemon's socket with the one in the message.
    run: type -a munged; ss -lx | grep munge
changes:
  - by: admin
    do: Keep one installation. Use the distribution's, or configure with `--prefix=/usr --sysconfdir=/etc --localstatedir=/var --runstatedir=/run`. Then start munged, and rebuild Slurm if it was linked to the other.
    basis: suggested
sources:
  - https://github.com/dun/munge/issues/38
  - https://github.com/dun/munge/issues/96
examples:
  - "munge: Error: Failed to access \"/usr/local/var/run/munge/munge.socket.2\": No such file or directory"
