title: The program tried to pin itself to cores that it does not have
match: Couldn't bind to cpuset
cause: The program pins its own threads, as NAMD does with `+pemap`, but the scheduler or launcher has confined it to other cores.
steps:
  - do: Run this with the same launcher options, and compare the list with the cores that the program is told to use.
    run: srun grep Cpus_allowed_list /proc/self/status
changes:
  - by: user
    do: "Let only one side do the pinning: drop the program's affinity options, or take whole nodes and launch with `srun --cpu-bind=none`."
    basis: suggested
sources:
  - https://github.com/ARCHER2-HPC/archer2-docs/blob/main/docs/research-software/namd.md
examples: "Couldn't bind to cpuset 0x00000004,0x0: Invalid argument"
