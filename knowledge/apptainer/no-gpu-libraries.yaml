title: The --nv or --rocm option found no driver on this node
weight: warning
match:
  - "Could not find any nv files on this host"
  - "Could not find any nv libraries on this host"
  - "Could not find any rocm files on this host"
  - "Could not find any NVIDIA binaries on this host"
symptoms:
  - the GPU is not visible inside my singularity or apptainer container
  - pytorch sees the GPU on the host but not in the container
  - nextflow or snakemake singularity tasks run on CPU instead of GPU
  - my container does not see the GPU under apptainer
cause: The option binds the host's GPU driver into the container, and this node has none. Without the option, a container sees no GPU at all.
steps:
  - do: Run this outside the container in the same job.
    run: nvidia-smi -L
changes:
  - by: user
    do: Request a GPU (`--gres=gpu:1`) and run with `apptainer exec --nv`. For CPU work, ignore the warning.
    basis: suggested
sources: https://github.com/apptainer/apptainer-userdocs/blob/main/gpu.rst
examples:
  - "WARNING: Could not find any nv files on this host!"
