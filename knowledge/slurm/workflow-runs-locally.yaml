title: The workflow runs its tasks locally instead of submitting them
symptoms:
  - nextflow runs everything on the login node, nothing appears in squeue
  - snakemake executes rules locally instead of submitting to slurm
  - my pipeline never submits slurm jobs, all tasks run on one node
  - nextflow shows the local executor although I want slurm
  - nf-core pipeline overloads the head node instead of using sbatch
cause: Nextflow and Snakemake run tasks where they were started unless told to use Slurm. Starting them with sbatch does not change that.
changes:
  - by: user
    when: it is Nextflow
    do: Choose the executor. If it is set in a profile, select that with `-profile` (one dash).
    file: nextflow.config
    set: process.executor = 'slurm'
    basis: upstream
  - by: user
    when: it is Snakemake 8 or later
    do: Install `snakemake-executor-plugin-slurm` and run with `--executor slurm --jobs 50`. Rules under `localrules` still run locally.
    basis: upstream
sources:
  - https://github.com/nextflow-io/nextflow/blob/028fb644534f8ec492213a3894430b478444644d/docs/executor.md
  - https://github.com/snakemake/snakemake-executor-plugin-slurm/blob/main/docs/further.md
