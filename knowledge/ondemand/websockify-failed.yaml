title: The desktop session's websocket proxy did not start
match: "[websockify]: failed to launch"
cause: Open OnDemand starts `websockify` on the compute node to carry VNC to the browser. It is missing there, or a Python or conda environment from your shell start-up breaks it.
steps:
  - do: Read `websockify.log` and `output.log` in the session's directory, which the session card links to.
changes:
  - by: user
    when: it works for other people
    do: Remove conda activation, `module load` and `PYTHONPATH` lines from `~/.bashrc`, and start a new session.
    basis: reported
  - by: admin
    when: the command is not found
    do: Install websockify on the compute nodes, and point `websockify_cmd` in the cluster's configuration at it.
    basis: suggested
sources:
  - https://github.com/UQ-RCC/hpc-docs/blob/main/guides/OnDemand-Guide.md
  - https://github.com/OSC/ood_core/blob/master/lib/ood_core/batch_connect/templates/vnc.rb
examples: "[websockify]: failed to launch!"
