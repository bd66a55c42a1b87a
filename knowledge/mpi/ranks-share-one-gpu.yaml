title: All ranks on a node use the same GPU
symptoms:
  - all MPI ranks run on GPU 0 while the other GPUs are idle
  - nvidia-smi shows every process on the first GPU
  - each rank should get its own GPU but they share the same device
  - multi-GPU mpirun job only uses one of the four GPUs
  - every DDP process allocates extra memory on cuda device 0
  - LAMMPS or another MPI code loads only the first GPU, the second stays idle
  - each MPI rank creates an extra CUDA context on GPU 0
cause: MPI does not hand out GPUs. Each process uses the first device that it can see unless the program or the launcher chooses another.
steps:
  - do: During the run, see which GPU each process is on.
    run: nvidia-smi --query-compute-apps=pid,gpu_bus_id,used_memory --format=csv
changes:
  - by: user
    do: Select the device from the rank's number on its node before any other GPU call, with `cudaSetDevice` or `torch.cuda.set_device`. That number is in `SLURM_LOCALID`, `OMPI_COMM_WORLD_LOCAL_RANK` or `MPI_LOCALRANKID`.
    basis: suggested
  - by: user
    when: you cannot change the program
    do: Launch with `srun --gpus-per-task=1`, or through a wrapper that sets `CUDA_VISIBLE_DEVICES` for each rank. Hiding the other GPUs can disable direct copies between them.
    basis: suggested
sources: https://github.com/olcf/olcf-user-docs/blob/master/ace_testbed/defiant_quick_start_guide.rst
