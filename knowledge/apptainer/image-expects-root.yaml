title: The image keeps its software under /root
weight: broad
match:
  - phrase: "/root/{file}: Permission denied"
    with_any: [apptainer exec, apptainer run, apptainer shell, singularity exec, singularity run, singularity shell, .singularity.d, "Apptainer>", "Singularity>"]
  - phrase: "Permission denied: '/root/"
    with_any: [apptainer exec, apptainer run, apptainer shell, singularity exec, singularity run, singularity shell, .singularity.d]
cause: Docker runs as root, so images often install into `/root`. Apptainer runs as you, and that directory is closed to other users.
changes:
  - by: user
    do: Try `--fakeroot --no-home`, which makes you root inside without covering `/root` with your home.
    basis: suggested
  - by: user
    do: Rebuild the image with the software under `/opt`, readable by everyone, and set `PATH` with `ENV` or `%environment` in place of `.bashrc`.
    basis: upstream
sources: https://github.com/apptainer/apptainer-userdocs/blob/main/docker_and_oci.rst
examples: "$ singularity exec qc.sif run.sh\nrun.sh: line 3: /root/miniconda3/bin/activate: Permission denied"
