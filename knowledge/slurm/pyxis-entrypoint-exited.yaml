title: The container ended before pyxis could enter it
weight: ending
match:
  - "pyxis: container exited too soon"
cause: pyxis lets the image's entrypoint run its own waiting command. An entrypoint that exits, or ignores its arguments, ends the container first.
steps:
  - do: Add `--container-entrypoint-log` to see what it printed.
changes:
  - by: user
    do: Add `--no-container-entrypoint`, and give the program as srun's command.
    basis: upstream
sources: https://github.com/NVIDIA/pyxis/blob/main/pyxis_slurmstepd.c
examples: "slurmstepd: error: pyxis: container exited too soon"
