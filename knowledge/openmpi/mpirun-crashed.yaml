title: mpirun itself crashed
weight: broad
match:
  - "line {line}: {pid} Segmentation fault mpirun"
  - "line {line}: {pid} Segmentation fault (core dumped) mpirun"
  - "line {line}: {pid} Segmentation fault mpiexec"
  - "line {line}: {pid} Segmentation fault (core dumped) mpiexec"
  - "line {line}: {pid} Segmentation fault prterun"
  - "line {line}: {pid} Segmentation fault (core dumped) prterun"
  - phrase: "Signal: Segmentation fault (11)"
    with_any: [orte_util_encode_nodemap, orte_plm_base_launch_apps]
unless: [exited on signal, BAD TERMINATION, mpiexec.hydra]
symptoms:
  - Open MPI's mpirun segfaults as soon as I give it a hostfile
  - mpirun --host dumps core inside a Slurm job, even for hostname
cause: The launcher died, not your program. Inside a batch job, Open MPI 5.0 can crash without a message when `--hostfile` or `--host` names a node outside the allocation, or a range such as `cn[01-04]`. With no host list, suspect libraries from another installation.
steps:
  - do: In the job, launch with no host list. If this works, compare your list with the names that it prints.
    run: mpirun hostname
  - do: If that crashes too, check that the launcher's libraries all come from its own installation.
    run: ldd $(command -v mpirun)
changes:
  - by: user
    do: Leave out `--hostfile` and `--host`; mpirun reads the allocation.
    file: job script
    remove: --hostfile {hostfile}
    basis: reproduced
    tested_on: Open MPI 5.0
  - by: user
    when: it crashes with no host list
    do: Load only the one MPI module, with no conda environment active, or use a newer release.
    basis: suggested
sources:
  - https://github.com/openpmix/prrte/issues/2079
  - https://github.com/open-mpi/ompi/issues/3683
examples:
  - "/var/spool/slurmd/job00412/slurm_script: line 7: 2904 Segmentation fault      mpirun --host cn09 -np 1 ./model"
  - "./run.sh: line 4: 2751 Segmentation fault      (core dumped) mpirun --hostfile hosts -np 2 ./model"
counterexamples: "./wrap.sh: line 3: 412 Segmentation fault (core dumped) ./model\nmpirun detected that one or more processes exited with non-zero status"
