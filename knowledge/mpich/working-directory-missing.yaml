title: The working directory is not available on a node
match:
  - "unable to change wdir to {directory} ("
  - phrase: "unable to change working directory to {directory}"
    with_any: ["proxy:0", "mpiexec@"]
  - phrase: "unable to chdir to {directory}"
    with_any: ["proxy:0", "mpiexec@"]
cause: mpiexec starts each rank in its own current directory, or that of `-wdir`. On the node named, {directory} is missing or closed to you.
steps:
  - do: See which nodes lack it. If only one does, a mount is probably missing there, so tell the administrators.
    run: mpiexec -wdir / -ppn 1 -l ls -d {directory}
changes:
  - by: user
    do: Run from a directory on a shared file system, or pass `-wdir` one that exists on every node.
    basis: suggested
sources: https://github.com/pmodels/mpich/blob/main/src/pm/hydra/proxy/pmip_cb.c
examples: "[proxy:0:1@cn04] launch_procs (proxy/pmip_cb.c:884): unable to change wdir to /home/alice/run (No such file or directory)"
