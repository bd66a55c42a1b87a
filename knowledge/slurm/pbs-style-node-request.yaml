title: A PBS node request was given to Slurm
match:
  - "ppn={cores}\" is not a valid node count"
  - "invalid node count {nodes}:ppn="
gives_way_to: slurm/variable-in-directive
cause: '`--nodes` takes only a number or a range. The form `1:ppn=8` is Torque''s, and usually comes from a job template written for PBS.'
changes:
  - by: user
    do: Give nodes and cores separately. Use `--ntasks-per-node` for MPI ranks, and `--cpus-per-task` for threads.
    file: job script
    set: |
      #SBATCH --nodes={count}
      #SBATCH --cpus-per-task={threads}
    basis: reported
sources:
  - https://github.com/SchedMD/slurm/blob/master/src/common/proc_args.c
  - https://github.com/jmonlong/PopSV/issues/6
examples: 'sbatch: error: "2:ppn=8" is not a valid node count'
