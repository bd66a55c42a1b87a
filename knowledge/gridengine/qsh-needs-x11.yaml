title: qsh finds no xterm on the node
match: unable to find xterm executable
cause: '`qsh` opens an xterm from the node on your display. The `xterm` setting of `qconf -sconf` is empty, or names a program that the node lacks.'
changes:
  - by: user
    do: Use `qrsh` or `qlogin` for a shell in your present terminal.
    basis: suggested
sources:
  - https://github.com/daimh/sge/blob/master/source/daemons/execd/msg_execd.h
examples: "unable to find xterm executable for interactive job, not configured"
