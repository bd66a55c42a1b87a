title: mpiexec was given a file that cannot be executed
match:
  - "execvp error on file {program} (Permission denied)"
  - "execvp error on file {program} (Exec format error)"
  - "problem with execution of {program} on {node}: [Errno 13]"
  - "problem with execution of {program} on {node}: [Errno 8]"
cause: The file has no execute bit, is a directory, a source file or a binary for another architecture, or lies on a `noexec` mount.
steps:
  - do: See what it is.
    run: ls -ld {program}; file {program}
changes:
  - by: user
    do: Make it executable, or name its interpreter, as in `mpiexec -n 4 python run.py`.
    apply: chmod u+x {program}
    basis: reproduced
    tested_on: MPICH 4.0 and MVAPICH 4.1
sources: https://github.com/pmodels/mpich/blob/main/src/pm/hydra/lib/utils/launch.c
examples: "[proxy:0:0@cn04] HYDU_create_process (utils/launch/launch.c:74): execvp error on file ./run.py (Permission denied)"
