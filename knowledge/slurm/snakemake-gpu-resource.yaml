title: Snakemake cannot read the rule's GPU resources
match:
  - GRES format should not be a nested string
  - GPU model format should not be a nested string
  - "Invalid GRES format: {gres} Expected format"
  - Invalid GPU model format
  - GPU resource specified in both 'gpu' and 'gres'
cause: The Slurm executor takes either `gres` or `gpu` with `gpu_model`, as plain values without inner quotes or a `--gres=` prefix.
changes:
  - by: user
    do: Write `gres="gpu:a100:2"`, or `gpu=2, gpu_model="a100"`, but not both.
    basis: upstream
sources:
  - https://github.com/snakemake/snakemake-executor-plugin-slurm/blob/main/snakemake_executor_plugin_slurm/utils.py
  - https://github.com/snakemake/snakemake-executor-plugin-slurm/blob/main/snakemake_executor_plugin_slurm/partitions.py
examples: "WorkflowError: GRES format should not be a nested string (start and end with ticks or quotation marks)."
