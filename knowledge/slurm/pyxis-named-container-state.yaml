title: The named container is not in the state that its flag needs
match:
  - flag was passed to --container-name but the container already exists
  - flag was passed to --container-name but the container is not running
cause: "`--container-name=NAME:create` needs an unused name, and `NAME:exec` a container that is running on that node now."
steps:
  - do: Inside the job, list the node's containers.
    run: srun --overlap enroot list -f
changes:
  - by: user
    do: Drop the flag, so that pyxis creates or reuses the container as needed, or wait until the step that starts it is running.
    basis: suggested
sources: https://github.com/NVIDIA/pyxis/blob/main/pyxis_slurmstepd.c
examples: 'slurmstepd: error: pyxis: error: "exec" flag was passed to --container-name but the container is not running'
