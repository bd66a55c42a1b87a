title: A graphical program has no display
match:
  - cannot open display
  - Can't open display
weight: broad
unless: [kubelet, kubectl, kubernetes, k8s, node_modules, npm, dockerd, /var/lib/docker, nginx, gradle, android, redis, elasticsearch, kafka, terraform]
symptoms:
  - gui windows do not open over ssh
  - X11 forwarding works on the login node but not in a job
  - DISPLAY is empty although I used ssh -X
cause: X11 is not forwarded on every hop, your computer runs no X server, or the program is in a batch job.
steps:
  - do: Empty output means no forwarding. Do not set the variable by hand.
    run: echo $DISPLAY
changes:
  - by: user
    do: Start XQuartz or MobaXterm, log in with `ssh -X`, and use `srun --x11` or `qsub -I -X` for the node.
    basis: suggested
  - by: user
    do: Draw to files.
    when: it is a batch job
    file: job script
    set: export MPLBACKEND=Agg QT_QPA_PLATFORM=offscreen
    basis: suggested
sources:
  - https://github.com/cBio/cbio-cluster/issues/141
  - https://github.com/jeanp413/open-remote-ssh/issues/192
examples: "xterm: Xt error: Can't open display:"
