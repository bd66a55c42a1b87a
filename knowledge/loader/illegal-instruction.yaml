title: The program uses CPU instructions that this node lacks
match:
  - "Illegal instruction (core dumped)"
  - phrase: "Illegal instruction"
    with_any: [sbatch, qsub, bsub, compute node, login node, on the cluster, on our cluster, on a cluster, srun, signal, slurm_script, job_scripts, mom_priv, SIGILL, Fatal Python error, mpirun, ".sh: line", on the hpc, on our hpc, my job, singularity, apptainer, conda]
    unless: [CUDA error, an illegal instruction was encountered, Warp Illegal]
  - "Program received signal SIGILL"
  - "Illegal operand (2)"
  - "*** caught illegal operation ***"
  - "line {line}: {pid} Illegal instruction"
  - phrase: "illegal hardware instruction"
    unless: ["macOS", "MacBook", "/Users/", "homebrew", "Rosetta", "Apple Silicon", "Mac M1", "M1 Mac"]
  - "Fatal Python error: Illegal instruction"
  - "died with <Signals.SIGILL: 4>"
symptoms:
  - my program crashes with illegal instruction on some nodes but runs on the login node
  - the binary only works on the newer nodes and dies at once on the older CPUs
  - binary built on the login node crashes at once on older compute nodes
  - executable works on Skylake or Icelake nodes and dies immediately on Broadwell
  - build from the Intel nodes crashes on the AMD partition
cause: It, or one of its libraries, was compiled for a newer or different CPU. That is what `-march=native` or `-xHost` on a login node does when the compute nodes are older.
steps:
  - do: Run this where it works and where it fails, and compare the instruction sets.
    run: lscpu | grep -o -w -e avx -e avx2 -e avx512f -e fma
changes:
  - by: user
    do: Rebuild on the oldest node type, or for a common level such as `-march=x86-64-v3` (AVX2) or `-march=x86-64`.
    basis: suggested
  - by: user
    do: Or keep the job on matching nodes; `sinfo -o "%N %f"` lists their features.
    file: job script
    set: "#SBATCH --constraint={feature}"
    values: {feature: the CPU type that you built on}
    basis: suggested
  - by: user
    when: "it is a prebuilt package or container"
    do: "It probably assumes AVX2 or AVX-512. Take a generic or older build, or the site's module for this node type. Submitting from another CPU type can also carry the wrong module tree into the job."
    basis: suggested
sources:
  - https://github.com/aldro61/kover/issues/42
  - https://github.com/nesi/support-docs/blob/main/docs/Software/Profiling_and_Debugging/Debugging.md
examples:
  - "srun: error: cn04: task 0: Illegal instruction (core dumped)"
  - "Program received signal SIGILL: Illegal instruction."
