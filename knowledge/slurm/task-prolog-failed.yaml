title: The task prolog is missing or failed
match:
  - Could not run slurm task_prolog
  - Could not run user task_prolog
  - task_prolog can not be executed
  - TaskProlog failed status
  - "--task-prolog failed status"
  - not found in PATH or CWD
  - srun prolog failed rc
cause: The script named by `TaskProlog` or `--task-prolog` runs as you before each task. It is absent, not executable or returned an error. In a container it must exist at the same path inside.
steps:
  - do: See which script it is.
    run: scontrol show config | grep -iE 'TaskProlog|SrunProlog'
changes:
  - by: user
    when: you run in a pyxis container
    do: Add the script to `--container-mounts`, at the same path.
    basis: suggested
  - by: admin
    do: Install the script on every node with mode 755, and make it exit 0.
    values: {prolog: the path that TaskProlog names}
    apply: chmod 755 {prolog}
    basis: reproduced
    tested_on: Slurm 24.11
sources:
  - https://github.com/SchedMD/slurm/blob/master/src/slurmd/slurmstepd/task.c
  - https://github.com/NVIDIA/pyxis/issues/84
  - https://github.com/NVIDIA/pyxis/issues/135
examples: "slurmstepd: error: TaskProlog failed status=1"
