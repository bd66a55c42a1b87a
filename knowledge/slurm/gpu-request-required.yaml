title: The GPU partition takes only jobs that ask for GPUs
match:
  - Cannot find GPU specification
  - phrase: The number of GPUs is not specified
    with_any: [sbatch, srun, salloc]
  - not requesting GPUs in a GPU partition
  - When requesting resources from GPU partitions, users must specify
cause: A site submit filter (`job_submit`) keeps CPU-only jobs off the GPU nodes. Some filters recognise only one way of asking for GPUs.
changes:
  - by: user
    do: Ask for a GPU (try `--gpus-per-node` if this form is not recognised), or send CPU-only work to a CPU partition.
    file: job script
    set: "#SBATCH --gres=gpu:1"
    basis: suggested
sources:
  - https://github.com/NVIDIA/exemplar-performance/issues/5
  - https://github.com/ResearchComputing/Documentation/blob/main/docs/running-jobs/error-status-codes.md
examples: "sbatch: error: When requesting resources from GPU partitions, users must specify --gres.\nsbatch: error: Batch job submission failed: Unspecified error"
