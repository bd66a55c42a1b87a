title: pyxis could not import or start the container
role: fallback
match:
  - "pyxis: failed to start container"
  - "pyxis: couldn't start container"
  - "pyxis: container start failed"
  - "pyxis: failed to import docker image"
  - "pyxis: failed to create container filesystem"
  - "pyxis: child {pid} failed with error code"
  - "pyxis: child {pid} terminated with signal"
  - "pyxis: container start error"
  - "container was not started successfully by another task"
  - "a previous task terminated unexpectedly during container setup"
  - "pyxis: failed to export container"
  - "pyxis: importer {program} failed with exit code"
  - "pyxis: couldn't get list of existing container filesystems"
  - "pyxis: couldn't execute enroot command"
cause: enroot failed on the node. Its own words follow the "printing enroot log file" line; a `curl` error there means that the node cannot reach the registry.
steps:
  - do: Paste those lines. If a stock image fails too, the node's enroot set-up is at fault.
    run: srun --container-image=ubuntu:24.04 hostname
sources:
  - https://github.com/NVIDIA/pyxis/issues/135
  - https://github.com/NVIDIA/pyxis/blob/main/pyxis_slurmstepd.c
examples: "slurmstepd: error: pyxis: couldn't start container"
