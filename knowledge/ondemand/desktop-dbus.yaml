title: The remote desktop picked up conda's D-Bus
match:
  - phrase: Could not connect to session bus
    with_any: [/tmp/dbus, ondemand, conda, xfce, vnc]
  - phrase: Could not connect to the session bus
    with_any: [/tmp/dbus, ondemand, conda, xfce, vnc]
  - Unable to contact settings server
  - Unable to load a failsafe session
symptoms:
  - my Open OnDemand desktop is black or closes at once since I installed conda
cause: Your shell start-up activates a conda environment, and its `dbus` programs are run in place of the system's, so the desktop cannot start.
steps:
  - do: In a fresh login, see which one is found. A path under a conda directory confirms it.
    run: which dbus-launch dbus-daemon
changes:
  - by: user
    do: Stop conda from activating at login, remove any `conda activate` line from `~/.bashrc`, and start a new session.
    apply: conda config --set auto_activate_base false
    basis: reported
sources:
  - https://github.com/ResearchComputing/Documentation/blob/main/docs/software/python.md
  - https://github.com/uabrc/uabrc.github.io/blob/main/docs/cheaha/open_ondemand/ood_jupyter_notebook.md
  - https://github.com/UQ-RCC/hpc-docs/blob/main/guides/OnDemand-Guide.md
examples:
  - "Could not connect to session bus: Failed to connect to socket /tmp/dbus-Xk3v9QpLm2: Connection refused"
  - Unable to contact settings server
