title: An OpenMP variable has an invalid value
weight: warning
match:
  - "Invalid value for environment variable OMP_NUM_THREADS"
  - "Invalid value for environment variable OMP_{name}"
  - "OMP_NUM_THREADS: Invalid symbols found"
cause: The variable is empty or malformed, so the default is used, which may be every core. `SLURM_CPUS_PER_TASK` exists only when the job sets `--cpus-per-task`.
changes:
  - by: user
    do: Give it a default, and request the CPUs with `--cpus-per-task`.
    file: job script
    set: export OMP_NUM_THREADS=${SLURM_CPUS_PER_TASK:-1}
    basis: reproduced
    tested_on: GCC 14
sources: https://github.com/llvm-mirror/openmp/blob/master/runtime/src/i18n/en_US.txt
examples: "libgomp: Invalid value for environment variable OMP_NUM_THREADS"
