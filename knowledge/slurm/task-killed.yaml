title: A task was killed with SIGKILL
weight: ending
match:
  - phrase: "srun: error: {node}: task {task}: Killed"
    unless: [CANCELLED AT, Exited with exit code, MPI_Abort, Segmentation fault]
  - phrase: "srun: error: {node}: tasks {task}: Killed"
    unless: [CANCELLED AT, Exited with exit code, MPI_Abort, Segmentation fault]
  - "slurm_script: line {line}: {pid} Killed"
cause: Most often the kernel's out-of-memory killer ended it. Otherwise Slurm did, after a cancel, the time limit or another task's failure.
steps:
  - do: OUT_OF_MEMORY, or `MaxRSS` near `ReqMem`, points to memory.
    run: sacct -j {job} --units=G -o jobid,state%20,exitcode,reqmem,maxrss,elapsed,timelimit
  - by: admin
    do: On the node, look for the kill.
    run: dmesg -T | grep -i 'killed process'
changes:
  - by: user
    when: it was memory
    do: Ask for more, or run fewer tasks per node.
    file: job script
    set: "#SBATCH --mem={size}"
    basis: suggested
sources:
  - https://github.com/jade-hpc-gpu/jade-hpc-gpu.github.io/issues/136
  - https://github.com/SchedMD/slurm/blob/master/src/srun/launch.c
examples: "srun: error: cn04: task 0: Killed"
