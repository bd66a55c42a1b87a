title: Slurm's own --container option is not set up
match:
  - Container support is not configured
  - Container runtime not configured or invalid
cause: "`--container` takes an OCI bundle and needs oci.conf on the nodes. It is not pyxis's `--container-image`."
changes:
  - by: user
    do: Use the site's runtime, such as `apptainer exec` or `--container-image`, or ask the administrators to set up oci.conf.
    basis: suggested
sources: https://github.com/SchedMD/slurm/blob/master/src/common/slurm_errno.c
examples: "srun: error: task 0 launch failed: Container runtime not configured or invalid"
