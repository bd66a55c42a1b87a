title: A Slurm option has an empty or malformed value
match:
  - Invalid numeric value {value} for {option}
  - is not a valid node count
  - Invalid --time specification
  - Invalid time limit specification
  - Invalid --mem specification
  - Invalid --mem-per-cpu specification
  - Invalid --mem-per-gpu specification
  - "sbatch: error: Invalid --{option} specification"
  - "srun: error: Invalid --{option} specification"
  - "salloc: error: Invalid --{option} specification"
  - "sbatch: error: Invalid --{option} argument"
  - invalid memory constraint
  - invalid number of tasks (-n
  - invalid number of nodes (-N
  - invalid number of cpus per task
  - is less than minimum node count
  - "can not be bigger than --threads-per-core"
  - "Invalid TRES for --tres-per-task"
  - "Invalid --gres-flags combo"
  - "Invalid --cpu-freq argument"
  - "Invalid --gpu-freq argument"
  - "Too few processes for the requested"
  - "node count must be evenly divisible by segment size"
  - "sbatch: error: --mail-type={value} invalid"
  - "error: distribution type {value} is not recognized"
  - "sbatch: error: invalid node count"
  - "Invalid plane size or size not specified"
  - phrase: "Invalid signal specification"
    with_any: [sbatch, srun, salloc]
cause: The value is empty, a leftover template placeholder or in the wrong form. `#SBATCH` lines are comments to the shell, so a variable in them is never expanded.
steps:
  - do: Read the script as it was really submitted. Counts are positive integers, memory is an integer with K, M, G or T (`1500M`, not `1.5G`), and time is `D-HH:MM:SS` or minutes.
    run: grep -n '^#SBATCH' {script}
changes:
  - by: user
    do: Write a literal value, fill in the empty template field, or pass variables on the command line, as in `sbatch --ntasks="$N" job.sh`.
    file: job script
    set: "#SBATCH --{option}={literal_value}"
    basis: reproduced
    tested_on: Slurm 24.11
sources:
  - https://github.com/SchedMD/slurm/blob/master/src/common/proc_args.c
  - https://github.com/SchedMD/slurm/blob/master/src/common/slurm_opt.c
  - https://github.com/Azure/az-hop/issues/853
examples:
  - "sbatch: error: Invalid numeric value \"$NCPU\" for --cpus-per-task."
  - "sbatch: error: Invalid --time specification"
