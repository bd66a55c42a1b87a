title: The container image does not fit in the node's temporary space
match:
  - phrase: Write failed because No space left on device
    with_any: [pyxis, enroot]
  - phrase: No space left on device
    with_any: ["pyxis:"]
symptoms:
  - pyxis import of a large image fills /tmp or /run
  - enroot runs out of room extracting big containers in slurm jobs
cause: pyxis writes the imported image under its `runtime_path`, by default the small tmpfs /run/pyxis, and enroot unpacks layers in its temporary and data paths.
steps:
  - do: See which is small.
    run: srun df -h /run /tmp
changes:
  - by: user
    do: Import once to a shared file system, and pass that file to `--container-image`.
    apply: enroot import -o {file}.sqsh docker://{image}
    basis: suggested
  - by: admin
    do: Put `runtime_path=` (in plugstack.conf), `ENROOT_TEMP_PATH` and `ENROOT_DATA_PATH` on a large local disk.
    basis: suggested
sources: https://github.com/NVIDIA/enroot/issues/83
examples: "slurmstepd: error: pyxis:     Write failed because No space left on device"
