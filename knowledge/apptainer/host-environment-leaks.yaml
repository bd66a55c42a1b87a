title: Packages or variables from the host leak into the container
symptoms:
  - python inside my singularity container imports packages from my home directory
  - the apptainer container works for my colleague but not for me
  - the image works in docker but behaves differently under singularity
cause: Apptainer mounts your home and passes your environment, so `~/.local`, `PYTHONPATH` and R libraries override the image's.
changes:
  - by: user
    do: Run with `--cleanenv --env PYTHONNOUSERSITE=1`, or with `--containall` and explicit binds. MPI launches need their variables, so avoid `--cleanenv` there.
    basis: suggested
sources: https://github.com/apptainer/apptainer-userdocs/blob/main/docker_and_oci.rst
