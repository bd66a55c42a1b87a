title: mpirun refuses to run as root
match:
  - has detected an attempt to run as root
  - Running as root is *strongly* discouraged
  - You can override this protection by adding the --allow-run-as-root
  - We strongly suggest that you run {tool} as a non-root user
symptoms:
  - mpirun refuses to run as root in my docker container
cause: Open MPI will not start as root, since a wrong temporary directory could make its clean-up delete system files. It is usual with `sudo` and in containers.
changes:
  - by: user
    do: Run as an ordinary user, without `sudo`. In a container image, create one with `useradd` and select it with `USER`, or pass `docker run --user`.
    basis: upstream
  - by: user
    when: this is a throw-away container that has only root
    do: Add `--allow-run-as-root`, or set both variables (4.0 and later).
    file: job script
    set: "export OMPI_ALLOW_RUN_AS_ROOT=1\nexport OMPI_ALLOW_RUN_AS_ROOT_CONFIRM=1"
    risk: The job can damage anything that is mounted into the container.
    undo: Unset both variables.
    basis: reproduced
    tested_on: Open MPI 4.1 and Open MPI 5.0
sources:
  - https://github.com/open-mpi/ompi/blob/v4.1.8/orte/orted/orted_submit.c
  - https://github.com/open-mpi/ompi/issues/3625
examples: prterun has detected an attempt to run as root.
