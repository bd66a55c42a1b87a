title: A graphical program has no display
match:
  - cannot open display
  - Can't open display
  - "no display name and no $DISPLAY environment variable"
  - phrase: "couldn't connect to display"
    with_any: [ssh, X11, "qt.qpa", xcb, QXcbConnection, TclError, tkinter, localhost, "display :0", "display :1", initialization failed, wish]
  - phrase: "could not connect to display"
    with_any: [ssh, X11, "qt.qpa", xcb, QXcbConnection, TclError, tkinter, localhost, "display :0", "display :1"]
  - "Could not connect to any X display"
  - "cannot connect to X server"
  - "Invalid DISPLAY variable"
  - "No X11 DISPLAY variable was set"
  - phrase: "couldn't open display"
    with_any: [ssh, X11, "qt.qpa", xcb, QXcbConnection, TclError, tkinter, localhost, "display :0", "display :1", "Error:", glxgears, "(null)"]
  - phrase: "unable to open display"
    with_any: [ssh, X11, "qt.qpa", xcb, QXcbConnection, TclError, tkinter, localhost, "display :0", "display :1", "Error:", xhost, xset, xdpyinfo, xrandr, glxinfo]
  - "no DISPLAY variable found with interactive job"
formerly: python/no-display
unless: [kubelet, kubectl, kubernetes, k8s, node_modules, npm, dockerd, /var/lib/docker, nginx, gradle, android, redis, elasticsearch, kafka, terraform]
symptoms:
  - gui windows do not open over ssh
  - X11 forwarding works on the login node but not in a job
  - DISPLAY is empty although I used ssh -X
gives_way_to:
  - ssh/x11-cookie
  - ssh/x11-refused
  - slurm/x11-no-display
cause: X11 is not forwarded on every hop, your computer runs no X server, or the program is in a batch job.
steps:
  - do: Empty output means no forwarding. Do not set the variable by hand.
    run: echo $DISPLAY
changes:
  - by: user
    do: Start XQuartz or MobaXterm, log in with `ssh -X`, and use `srun --x11` or `qsub -I -X` for the node.
    basis: suggested
  - by: user
    do: Draw to files. For a program without such a mode, use `xvfb-run -a PROGRAM`.
    when: it is a batch job
    file: job script
    set: export MPLBACKEND=Agg QT_QPA_PLATFORM=offscreen
    basis: suggested
sources:
  - https://github.com/cBio/cbio-cluster/issues/141
  - https://github.com/jeanp413/open-remote-ssh/issues/192
  - https://github.com/networkit/networkit/issues/147
  - https://github.com/northeastern-rc/rc-public-documentation/blob/master/docs/source/connectingtocluster/windows.md
  - https://github.com/rcgsheffield/sheffield_hpc/blob/master/FAQs.rst
examples:
  - "xterm: Xt error: Can't open display:"
  - "_tkinter.TclError: no display name and no $DISPLAY environment variable"
  - "xhost: unable to open display \"localhost:12.0\""
  - "error: no DISPLAY variable found with interactive job"
