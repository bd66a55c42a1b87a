title: That group does not exist inside the container's user namespace
match:
  - phrase: "changing group of {path}: Invalid argument"
    with_any: [ch-run, apptainer, singularity, enroot, podman]
cause: A rootless container maps only your own user and one group, so files cannot be given to any other group from inside.
steps:
  - do: Inside the container, see which groups are mapped.
    run: cat /proc/self/gid_map
changes:
  - by: user
    do: Run `chgrp` outside the container, or write into a directory with that group and the setgid bit (`chmod g+s`).
    basis: upstream
sources:
  - https://github.com/hpc/charliecloud/blob/master/doc/tutorial.rst
examples: "$ apptainer exec tools.sif chgrp lab out.txt\nchgrp: changing group of 'out.txt': Invalid argument"
