title: The program wants a display, and the job has none
match:
  - "no display name and no $DISPLAY environment variable"
  - "couldn't connect to display"
  - "could not connect to display"
  - "Could not connect to any X display"
  - "cannot connect to X server"
  - "Invalid DISPLAY variable"
cause: Batch jobs have no screen, and a `DISPLAY` inherited from your login does not work on the node.
changes:
  - by: user
    when: you only need image files
    do: Draw off screen. For programs without such a mode, use `xvfb-run -a PROGRAM`.
    file: job script
    add: export MPLBACKEND=Agg QT_QPA_PLATFORM=offscreen
    basis: suggested
  - by: user
    when: you need a window
    do: Connect with `ssh -X` and start the job with `srun --x11` or `qsub -I -X`, or use the site's remote desktop.
    basis: suggested
sources: https://github.com/networkit/networkit/issues/147
examples: "_tkinter.TclError: no display name and no $DISPLAY environment variable"
