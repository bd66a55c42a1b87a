title: The job's program ended with an error code
role: fallback
match:
  - phrase: exited with code {code}
    with_any: [slurm, sbatch, qsub, bsub, my job, nextflow, snakemake, hpc]
  - phrase: with exit code {code}
    with_any: [slurm, sbatch, qsub, bsub, my job, nextflow, snakemake, hpc]
unless: [kubelet, kubectl, kubernetes, k8s, node_modules, npm, dockerd, /var/lib/docker, nginx, gradle, android, redis, elasticsearch, kafka, terraform, exit code 0, exit status 0, exited with code 0]
gives_way_to: [slurm/*, pbs/*, lsf/*, gridengine/*, htcondor/*, openmpi/*, mpich/*]
cause: "Codes up to 125 are the program's own. Above 128, the shell reports a signal: the code minus 128."
steps:
  - do: Read the first error in the job's error file; the code only says how it ended.
sources: https://github.com/bminor/glibc/blob/master/manual/signal.texi
examples: my job ended with exit code 47
codes:
  '126':
    title: "Exit code 126: the file could not be executed"
    match:
      - phrase: exit code 126
        with_any: [slurm, sbatch, qsub, bsub, my job, nextflow, snakemake, hpc]
      - phrase: exit status 126
        with_any: [slurm, sbatch, qsub, bsub, my job, nextflow, snakemake, hpc]
    cause: It lacks execute permission, is a directory, or is built for another architecture.
    steps:
      - do: Check its mode and type.
        run: ls -l {program}; file {program}
  '127':
    title: "Exit code 127: a command or library was not found"
    match:
      - phrase: exit code 127
        with_any: [slurm, sbatch, qsub, bsub, my job, nextflow, snakemake, hpc]
      - phrase: exit status 127
        with_any: [slurm, sbatch, qsub, bsub, my job, nextflow, snakemake, hpc]
    cause: The job lacks a module or environment that your login has, or the path is wrong.
    changes:
      - by: user
        do: Load the modules and activate the environment inside the job script.
        basis: suggested
  '130':
    title: "Exit code 130: interrupted (SIGINT)"
    match:
      - phrase: exit code 130
        with_any: [slurm, sbatch, qsub, bsub, my job, nextflow, snakemake, hpc]
      - phrase: exit status 130
        with_any: [slurm, sbatch, qsub, bsub, my job, nextflow, snakemake, hpc]
    cause: Someone pressed Ctrl-C, or the scheduler stopped the job; LSF sends this first at its limits.
  '132':
    title: "Exit code 132: illegal instruction (SIGILL)"
    match:
      - phrase: exit code 132
        with_any: [slurm, sbatch, qsub, bsub, my job, nextflow, snakemake, hpc]
      - phrase: exit status 132
        with_any: [slurm, sbatch, qsub, bsub, my job, nextflow, snakemake, hpc]
    cause: The program was built for a newer CPU than this node's.
    changes:
      - by: user
        do: Rebuild without `-march=native`, or ask for matching nodes.
        basis: suggested
  '134':
    title: "Exit code 134: the program aborted (SIGABRT)"
    match:
      - phrase: exit code 134
        with_any: [slurm, sbatch, qsub, bsub, my job, nextflow, snakemake, hpc]
      - phrase: exit status 134
        with_any: [slurm, sbatch, qsub, bsub, my job, nextflow, snakemake, hpc]
    cause: An assertion, uncaught exception or heap check failed; its message comes just before.
  '135':
    title: "Exit code 135: bus error (SIGBUS)"
    match:
      - phrase: exit code 135
        with_any: [slurm, sbatch, qsub, bsub, my job, nextflow, snakemake, hpc]
      - phrase: exit status 135
        with_any: [slurm, sbatch, qsub, bsub, my job, nextflow, snakemake, hpc]
    cause: "A mapped file vanished or could not grow: `/dev/shm` was full, or the binary was replaced while running."
  '136':
    title: "Exit code 136: arithmetic fault (SIGFPE)"
    match:
      - phrase: exit code 136
        with_any: [slurm, sbatch, qsub, bsub, my job, nextflow, snakemake, hpc]
      - phrase: exit status 136
        with_any: [slurm, sbatch, qsub, bsub, my job, nextflow, snakemake, hpc]
    cause: An integer was divided by zero, or a floating-point trap fired.
  '137':
    title: "Exit code 137: killed (SIGKILL)"
    match:
      - phrase: exit code 137
        with_any: [slurm, sbatch, qsub, bsub, my job, nextflow, snakemake, hpc]
      - phrase: exit status 137
        with_any: [slurm, sbatch, qsub, bsub, my job, nextflow, snakemake, hpc]
    cause: Usually the out-of-memory killer; otherwise a time limit or a cancellation.
    changes:
      - by: user
        do: Compare peak memory with the request, and ask for more (`--mem` in Slurm).
        basis: suggested
  '139':
    title: "Exit code 139: segmentation fault (SIGSEGV)"
    match:
      - phrase: exit code 139
        with_any: [slurm, sbatch, qsub, bsub, my job, nextflow, snakemake, hpc]
      - phrase: exit status 139
        with_any: [slurm, sbatch, qsub, bsub, my job, nextflow, snakemake, hpc]
    cause: The program touched invalid memory, through a bug, mismatched libraries or a stack overflow.
    changes:
      - by: user
        do: Try `ulimit -s unlimited` in the job script, then a debug build.
        basis: suggested
  '140':
    title: "Exit code 140: the scheduler's warning signal (SIGUSR2)"
    match:
      - phrase: exit code 140
        with_any: [slurm, sbatch, qsub, bsub, my job, nextflow, snakemake, hpc]
      - phrase: exit status 140
        with_any: [slurm, sbatch, qsub, bsub, my job, nextflow, snakemake, hpc]
    cause: LSF, Grid Engine and Nextflow's Slurm jobs get this signal at a time or memory limit.
    changes:
      - by: user
        do: Ask for more time or memory.
        basis: suggested
  '141':
    title: "Exit code 141: broken pipe (SIGPIPE)"
    match:
      - phrase: exit code 141
        with_any: [slurm, sbatch, qsub, bsub, my job, nextflow, snakemake, hpc]
      - phrase: exit status 141
        with_any: [slurm, sbatch, qsub, bsub, my job, nextflow, snakemake, hpc]
    cause: The reader of a pipe ended first. With `set -o pipefail`, a harmless `head` does this.
  '143':
    title: "Exit code 143: terminated (SIGTERM)"
    match:
      - phrase: exit code 143
        with_any: [slurm, sbatch, qsub, bsub, my job, nextflow, snakemake, hpc]
      - phrase: exit status 143
        with_any: [slurm, sbatch, qsub, bsub, my job, nextflow, snakemake, hpc]
    cause: The job was cancelled, preempted or reached its time limit.
    changes:
      - by: user
        do: Compare its run time with the limit, and ask for more if they match.
        basis: suggested
  '152':
    title: "Exit code 152: CPU time limit (SIGXCPU)"
    match:
      - phrase: exit code 152
        with_any: [slurm, sbatch, qsub, bsub, my job, nextflow, snakemake, hpc]
      - phrase: exit status 152
        with_any: [slurm, sbatch, qsub, bsub, my job, nextflow, snakemake, hpc]
    cause: The process passed `ulimit -t` or a soft limit of the queue.
  '153':
    title: "Exit code 153: file size limit (SIGXFSZ)"
    match:
      - phrase: exit code 153
        with_any: [slurm, sbatch, qsub, bsub, my job, nextflow, snakemake, hpc]
      - phrase: exit status 153
        with_any: [slurm, sbatch, qsub, bsub, my job, nextflow, snakemake, hpc]
    cause: A file grew past `ulimit -f`.
