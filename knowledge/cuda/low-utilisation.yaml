title: The GPU sits mostly idle during the job
symptoms:
  - GPU utilization is low or near zero
  - GPU job runs no faster than on CPU
  - only one of my GPUs is being used
  - nvidia-smi shows 0% utilisation while my job is running
  - training is slow and the GPU keeps waiting for the data loader
  - requested several GPUs but training is no faster
  - GPU usage jumps between 0 and 100 percent while the CPU is maxed
  - model trains slower on the cluster A100 than on my desktop GPU
cause: The program runs on the CPU, waits for data, or was written for one GPU. Requesting more GPUs does not make it use them.
steps:
  - do: Watch the job. No process means CPU only; short bursts mean that it waits for input.
    run: srun --jobid={job} --overlap nvidia-smi
changes:
  - by: user
    do: Request more cores for data loading with `--cpus-per-task`, copy small files to local disk, and start one process for each GPU.
    basis: suggested
sources: [https://github.com/CSCfi/csc-user-guide/blob/master/docs/support/tutorials/gpu-ml.md]
