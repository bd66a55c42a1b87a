title: pdsh is using rsh instead of ssh
match:
  - "rcmd: socket: Permission denied"
  - "rcmd: socket: all ports in use"
cause: This pdsh defaults to rsh, which needs a privileged port. Launchers that call pdsh, such as DeepSpeed's, meet the same error.
steps:
  - do: See the default and whether the `ssh` module is among those available.
    run: pdsh -V
changes:
  - by: user
    do: Select ssh.
    file: job script
    set: export PDSH_RCMD_TYPE=ssh
    basis: reported
sources:
  - https://github.com/stas00/ml-engineering/blob/master/debug/pytorch.md
  - https://github.com/chaos/pdsh/blob/master/src/modules/xrcmd.c
examples: "pdsh@login1: cn04: rcmd: socket: Permission denied"
