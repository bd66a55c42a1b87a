title: The program crashed with a segmentation fault
weight: ending
match:
  - "Segmentation fault (core dumped)"
  - "line {line}: {pid} Segmentation fault"
  - "Segmentation fault - invalid memory reference"
  - "Fatal Python error: Segmentation fault"
  - phrase: "Segmentation fault"
    with_any: [slurm_script, job_scripts, mom_priv, lsbatch, ".sh: line", a.out, gfortran, ifort, python, on the cluster, on our cluster, on a cluster, on the hpc, on our hpc, compute node, login node, my job, singularity, apptainer, conda]
  - "Caught signal 11 (Segmentation fault"
  - "Caught signal number 11 SEGV"
  - "*** caught segfault ***"
  - "Segmentation Violation, probably memory access out of range"
  - phrase: "task {task}: Segmentation fault"
    with_any: [srun]
  - phrase: "tasks {task}: Segmentation fault"
    with_any: [srun]
  - phrase: "zsh: segmentation fault"
    unless: ["macOS", "MacBook", "/Users/", "homebrew", "Rosetta", "Apple Silicon", "Mac M1", "M1 Mac"]
  - "died with <Signals.SIGSEGV: 11>"
gives_way_to: [slurm/squeue-segfault-reading-config, htcondor/*, maui/*]
unless: [slurmctld, slurmdbd, pbs_server, pbs_sched, sge_qmaster, sge_execd, node_modules, kubelet, php-fpm, nginx, redis]
symptoms:
  - my program segfaults on the cluster but runs fine on my laptop
  - the Fortran code segfaults with large arrays and works with a small grid
cause: It touched memory that is not its own. On clusters the usual reasons are a stack too small for large local arrays (above all in Fortran and OpenMP), libraries that differ from those of the build, or a bug.
steps:
  - do: Print the stack limit inside the job. If only large cases crash and this is a number, suspect the stack.
    run: ulimit -s
  - do: Check that the job loads the same libraries as the build did.
    run: ldd {program}
  - do: Build with `-g`, run a small case, and read where it stops.
    run: gdb -batch -ex run -ex bt --args {program}
changes:
  - by: user
    do: Raise the stack size before the program starts.
    file: job script
    add: |
      ulimit -s unlimited
      export OMP_STACKSIZE=512M
    basis: reproduced
    tested_on: GCC 14
  - by: user
    when: it still crashes
    do: "Rebuild with checks to find the bad access: `-fsanitize=address` for C and C++, `-fcheck=all -fbacktrace` for gfortran, `-check bounds -traceback` for Intel."
    basis: suggested
  - by: user
    when: "it crashes at start, or on `import`"
    do: "Suspect mixed libraries. Run `module purge`, leave conda, load the modules of the build, and rebuild if the MPI or compiler has changed since."
    basis: suggested
sources:
  - https://github.com/gher-uliege/DIVA/issues/10
  - https://github.com/nesi/support-docs/blob/main/docs/Getting_Started/FAQs/What_Is_a_Core_File.md
  - https://github.com/petsc/petsc/blob/main/src/sys/error/signal.c
examples:
  - "./run.sh: line 4: 20417 Segmentation fault      (core dumped) ./model"
  - "Program received signal SIGSEGV: Segmentation fault - invalid memory reference."
  - "srun: error: cn04: task 0: Segmentation fault"
