title: A job submitted from an interactive job inherits its CPU binding
symptoms:
  - jobs that I sbatch from inside an interactive session are slower than from the login node
  - ranks crowd onto a few cores when the slurm job is submitted from another job
cause: sbatch exports the submitting shell's variables. Inside an srun shell, or a tmux started there, these include `SLURM_CPU_BIND*`, so the new job's srun reuses the old CPU mask.
steps:
  - do: Any output in the submitting shell confirms it.
    run: env | grep ^SLURM_CPU_BIND
changes:
  - by: user
    do: Submit from a login node, or clear the variables before sbatch.
    apply: unset SLURM_CPU_BIND SLURM_CPU_BIND_LIST SLURM_CPU_BIND_TYPE SLURM_CPU_BIND_VERBOSE
    basis: suggested
sources: https://github.com/goodfire-ai/spd/pull/955
