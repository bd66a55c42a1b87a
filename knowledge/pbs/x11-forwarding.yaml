title: qsub cannot forward X11
match:
  - "qsub: DISPLAY not set"
  - "qsub: Failed to get xauth data"
  - "PBS: X11 forwarding init failed"
  - "X11 Forwarding possible only for interactive jobs"
symptoms:
  - qsub -I -X on PBS does not open graphical windows
cause: '`qsub -I -X` passes on the display of your login session. That session has none, or `xauth` is missing or cannot write to your home.'
steps:
  - do: On the login node, check that a display is set.
    run: echo $DISPLAY
changes:
  - by: user
    do: Log in again with `ssh -X`, with an X server running on your computer and room in your home quota, then use `qsub -I -X`.
    basis: suggested
sources: https://github.com/openpbs/openpbs/blob/master/src/cmds/qsub.c
examples: 'qsub: DISPLAY not set'
