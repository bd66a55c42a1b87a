title: mpiexec could not find the program
match:
  - "execvp error on file {program} (No such file or directory)"
  - "problem with execution of {program} on {node}: [Errno 2]"
  - "could not run {program}; probably executable file not found"
  - "in job {job} failed to find executable {program}"
cause: "`{program}` is not on the search path of that node, or not on a shared file system. A script with a missing interpreter gives the same error, and a stray word among mpiexec's options is taken for the program."
steps:
  - do: See whether it is found. If the name is `srun`, `ssh` or `hydra_pmi_proxy`, it is the launcher's own helper that is missing from `PATH`.
    run: which {program}
changes:
  - by: user
    do: Give the full path, or `./` before the name, and keep the file where every node sees it.
    apply: mpiexec -n {ranks} {full_path}
    basis: reproduced
    tested_on: MPICH 4.0 and MVAPICH 4.1
sources:
  - https://github.com/pmodels/mpich/blob/main/src/pm/hydra/lib/utils/launch.c
  - https://github.com/pmodels/mpich/blob/v1.2.1/src/pm/mpd/mpiexec.py
examples: "[proxy:0:0@cn04] HYDU_create_process (lib/utils/launch.c:73): execvp error on file wave (No such file or directory)"
