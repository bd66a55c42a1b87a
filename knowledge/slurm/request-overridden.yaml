title: Something overrides the job's options
symptoms:
  - slurm changes my partition or account to one I did not request
  - srun ignores the options that I put after the command
  - job submitted from inside another slurm job inherits its settings
  - sbatch uses a different qos from the one in my script
  - my sbatch resource request is silently rewritten at submission
cause: The command line beats `SBATCH_*` variables, which beat the script. A site's submit plugin can rewrite all three. Options after the program's name go to the program, and `srun` also reads `SLURM_*` variables left by an outer job.
steps:
  - do: Look for variables and plugins, and see the options that sbatch settles on without submitting.
    run: env | grep -E '^(SBATCH|SALLOC|SLURM)_' | cut -d= -f1; scontrol show config | grep -E 'JobSubmitPlugins|CliFilter'; sbatch -v --test-only {script}
changes:
  - by: user
    do: Unset the variable, or give the option on the command line before the program's name. Ask the administrators about a plugin's rules.
    basis: suggested
sources:
  - https://github.com/SchedMD/slurm/blob/master/doc/man/man1/sbatch.1
  - https://github.com/SchedMD/slurm/blob/master/doc/html/faq.shtml
