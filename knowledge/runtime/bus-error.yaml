title: The program died of a bus error
weight: ending
match:
  - "Bus error (core dumped)"
  - "Fatal Python error: Bus error"
  - "Program received signal SIGBUS"
  - "Caught signal 7 (Bus error"
  - phrase: "Bus error"
    with_any: [slurm_script, job_scripts, mom_priv, Non-existant physical address]
    unless: [PCIe Bus Error]
  - "*** caught bus error ***"
  - phrase: "task {task}: Bus error"
    with_any: [srun]
  - phrase: "tasks {task}: Bus error"
    with_any: [srun]
  - "line {line}: {pid} Bus error"
  - phrase: "zsh: bus error"
    unless: ["macOS", "MacBook", "/Users/", "homebrew", "Rosetta", "Apple Silicon", "Mac M1", "M1 Mac"]
  - "died with <Signals.SIGBUS: 7>"
symptoms:
  - running jobs crashed when I recompiled or replaced the executable
cause: A page of a memory-mapped file could not be supplied. Either `/dev/shm` or the job's memory ran out, the program or a library was overwritten while it ran, or the file system failed.
steps:
  - do: On the node, see whether shared memory is full or tiny, and compare the job's peak memory with its request.
    run: df -h /dev/shm
  - do: A change time later than the job's start means it was rebuilt under the running job.
    run: ls -l {program}
changes:
  - by: user
    do: Ask for more memory, since `/dev/shm` counts against it. Do not rebuild or update an environment that running jobs use.
    basis: suggested
  - by: admin
    when: it happens on one node only
    do: Look in `dmesg -T` for memory errors and for file system evictions at that time.
    basis: suggested
sources: https://github.com/hpcugent/vsc_user_docs/pull/242
examples:
  - "./run.sh: line 6: 8841 Bus error               (core dumped) ./assemble"
  - "srun: error: cn04: task 0: Bus error"
