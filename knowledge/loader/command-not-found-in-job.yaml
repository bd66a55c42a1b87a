title: The job cannot find a command
weight: broad
match:
  - "slurm_script: line {line}: {command}: command not found"
  - ".SC: line {line}: {command}: command not found"
  - phrase: "line {line}: {command}: command not found"
    with_any: [job_scripts, mom_priv, lsbatch, condor_exec, slurm_script, .command.sh, sbatch, qsub]
  - phrase: "{command}: command not found"
    with_any: [compute node, batch job, my job]
    unless: [gitlab, github actions, jenkins, circleci, kubectl, crontab, not found means]
  - "slurm_script: {line}: {command}: not found"
  - "slurm_script:{line}: command not found: {command}"
symptoms:
  - the command works on the login node but the batch job says it is not found
  - my script runs interactively but cannot find the program when submitted with sbatch or qsub
cause: The command is not on the job's `PATH`. Batch shells do not read your aliases or interactive start-up, and compute nodes have fewer packages than login nodes.
steps:
  - do: Where it works, see what provides it. Also look higher in the job's output for a failed `module load`.
    run: type -a {command}
changes:
  - by: user
    do: Put the `module load` or environment activation in the script, below all scheduler directives, or use the full path. A program in the current directory needs `./`.
    basis: suggested
  - by: user
    when: you installed the program yourself
    do: Put its directory on the job's path.
    file: job script
    add: export PATH={directory}:$PATH
    basis: reproduced
    tested_on: Slurm 24.11
sources:
  - https://github.com/TACC/Lmod/issues/645
  - https://github.com/ResearchIT/pronto-user-docs/blob/main/docs/getting_started.md
  - https://github.com/UWrc/UWrc.github.io/blob/src/docs/FAQ.md
examples: "/var/spool/slurmd/job00412/slurm_script: line 12: samtools: command not found"
