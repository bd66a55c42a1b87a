title: The process was killed, most likely for using too much memory
weight: ending
match:
  - phrase: "line {line}: {pid} Killed"
    with_any: [slurm, sbatch, srun, qsub, bsub, condor, scratch, lustre, gpfs, nfs, cluster, hpc, compute node, login node, mpirun, conda, singularity, apptainer, my job, ".sh:", "bash:", python, ".SC:", job_scripts]
  - "died with <Signals.SIGKILL: 9>"
  - Signal 9 (SIGKILL) received by PID
  - phrase: "zsh: killed"
    with_any: ["python", "Rscript", "conda", "login node", "cluster", "srun"]
    unless: ["macOS", "MacBook", "/Users/", "homebrew", "Rosetta", "Apple Silicon", "Mac M1", "M1 Mac"]
unless: [kubelet, kubectl, kubernetes, k8s, node_modules, npm, dockerd, /var/lib/docker, nginx, gradle, android, redis, elasticsearch, kafka, terraform, CANCELLED AT]
gives_way_to: [slurm/*, pbs/*, lsf/*, gridengine/*, htcondor/*, python/*, openmpi/*, mpich/*]
symptoms:
  - my program just prints Killed and stops
  - process gets killed on the login node
  - program dies without a message while loading a large dataset
  - long command on the head node is terminated after a while
cause: SIGKILL leaves no message. It nearly always comes from the out-of-memory killer, or from a time or login-node limit.
steps:
  - do: Compare peak memory with the request, and run time with the limit. Sampling can miss a spike.
    run: sacct -j {job} -o JobID,State,MaxRSS,ReqMem,Elapsed
  - by: admin
    do: The kernel log confirms an OOM kill.
    run: dmesg -T | grep -i 'killed process'
changes:
  - by: user
    do: Run it in a job with more memory (`--mem`), or with fewer workers; for a build, lower `make -j`.
    basis: suggested
  - by: user
    when: "it ran on a login node or in an interactive session with default memory"
    do: "Those have small limits. Start a session with enough, as in `srun --mem=16G --pty bash`."
    basis: suggested
sources:
  - https://github.com/gregkh/linux/blob/linux-6.1.y/mm/oom_kill.c
  - https://github.com/jade-hpc-gpu/jade-hpc-gpu.github.io/issues/136
examples: "./run.sh: line 12:  4410 Killed                  python train.py"
