title: slurm-drmaa does not understand the native specification
match:
  - Invalid native specification
  - Error in native specification
cause: slurm-drmaa parses the options itself and knows only some of sbatch's. Options of Grid Engine or LSF, and newer Slurm options, are refused.
changes:
  - by: user
    do: Use plain Slurm options in the `--name=value` form, or update slurm-drmaa. If the tool can call sbatch directly, prefer that.
    basis: reported
sources:
  - https://github.com/nanoporetech/sockeye/issues/6
  - https://github.com/cgat-developers/cgat-core/issues/102
examples: "drmaa.errors.InvalidAttributeValueException: code 14: Invalid native specification: -l h_vmem=4G"
