title: The --container-image options need the pyxis plugin, which is not loaded
match:
  - unrecognized option '--container-image
  - unrecognized option '--container-mounts
  - unrecognized option '--container-name
  - unrecognized option '--container-workdir
  - unrecognized option '--no-container-mount-home
  - SPANK plugin "pyxis" option {option} not found
symptoms:
  - srun does not know --container-image although pyxis is installed
  - srun does not accept container-image on the login node
cause: These options come from NVIDIA's pyxis plugin, not from Slurm. It is not in plugstack.conf on this host or on the compute node.
steps:
  - do: No output means that it is not loaded here.
    run: srun --help | grep pyxis
changes:
  - by: user
    do: Use the site's container runtime instead, such as `srun apptainer exec --nv`.
    basis: suggested
  - by: admin
    do: Install enroot and pyxis on login and compute nodes, list `spank_pyxis.so` in plugstack.conf, and restart slurmd.
    basis: reported
sources: https://github.com/NVIDIA/pyxis/issues/84
examples: "srun: unrecognized option '--container-image=ubuntu:24.04'"
