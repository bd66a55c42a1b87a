title: The container runtime is not available in the job
match:
  - "singularity: command not found"
  - "apptainer: command not found"
  - "env: 'singularity': No such file or directory"
  - "env: 'apptainer': No such file or directory"
  - phrase: "docker: command not found"
    with_any: [slurm, sbatch, qsub, nextflow, .command.run, hpc]
  - phrase: "connect to the Docker daemon"
    with_any: [slurm, sbatch, qsub, nextflow, .command.run, hpc]
  - "command not found: singularity"
  - "command not found: apptainer"
  - "sh: {line}: singularity: not found"
  - "sh: {line}: apptainer: not found"
cause: Apptainer, formerly Singularity, may be a module or be on compute nodes only. Clusters seldom offer Docker, since it amounts to root access.
changes:
  - by: user
    do: Add `module load apptainer` (or `singularity`) to the job. It runs Docker images as `apptainer exec docker://IMAGE`; in Nextflow use `-profile apptainer` or `-profile singularity`.
    file: job script
    add: module load apptainer
    basis: reproduced
    tested_on: Apptainer 1.4
  - by: user
    when: "only `apptainer` exists and a tool calls `singularity`"
    do: "Put a link of that name in a directory on your `PATH`."
    apply: ["mkdir -p ~/bin", "ln -s \"$(command -v apptainer)\" ~/bin/singularity"]
    basis: suggested
sources: https://github.com/apptainer/apptainer-userdocs/blob/main/singularity_compatibility.rst
examples: "/var/spool/slurmd/job00412/slurm_script: line 7: singularity: command not found"
