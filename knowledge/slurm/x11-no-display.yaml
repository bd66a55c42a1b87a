title: srun --x11 has no usable X display to forward
match:
  - No DISPLAY variable set, cannot setup x11 forwarding
  - phrase: Cannot use X11 forwarding
    with_any: [srun, salloc, slurm, magic cookie, DISPLAY]
  - Could not retrieve magic cookie
  - Cannot forward to local display
  - Cannot stat() local X11 socket
symptoms:
  - DISPLAY is not set in my interactive slurm session
cause: Slurm forwards the display of the shell that you submit from. That login has no X forwarding, or its `DISPLAY` or xauth cookie is stale, as often inside tmux or with a full home directory.
steps:
  - do: On the login node, this must print a display and a count above 0.
    run: echo $DISPLAY; xauth list "$DISPLAY" | wc -l
changes:
  - by: user
    do: Start an X server on your computer, log in again with `ssh -X`, and run `srun --x11 --pty` from that shell. Without graphics, drop `--x11`.
    basis: upstream
sources:
  - https://github.com/SchedMD/slurm/blob/master/src/common/x11_util.c
  - https://slurm.schedmd.com/faq.html
examples: "srun: error: No DISPLAY variable set, cannot setup x11 forwarding."
