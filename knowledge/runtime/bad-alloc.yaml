title: A C++ program could not allocate memory
match:
  - "std::bad_alloc"
  - "St9bad_alloc"
  - "std::bad_array_new_length"
unless: [cudaErrorMemoryAllocation, RMM failure, CUDA error, hipErrorOutOfMemory]
cause: An allocation was refused. The job hit a virtual memory limit or asked for more than the node has, or bad input or an integer overflow produced an absurd size.
steps:
  - do: In the job, a number here is the limit for each process, in kB.
    run: ulimit -v
  - do: Run a smaller input and read the peak. If memory use was tiny when it failed, suspect the input or a bug.
    run: /usr/bin/time -v {program}
changes:
  - by: user
    do: Ask for more memory (`mem` in PBS, `h_vmem` in Grid Engine), or run fewer ranks or threads on each node.
    file: job script
    set: "#SBATCH --mem={size}"
    values: {size: the expected peak plus a fifth}
    basis: reproduced
    tested_on: Slurm 24.11
sources: https://github.com/hpcugent/vsc_user_docs/pull/242
examples: "terminate called after throwing an instance of 'std::bad_alloc'\n  what():  std::bad_alloc"
