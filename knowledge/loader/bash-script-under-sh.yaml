title: A bash script is being run by another shell
match:
  - "sh: {line}: source: not found"
  - phrase: "source: not found"
    with_any: [slurm_script, mom_priv, job_scripts, lsbatch, conda, activate]
  - phrase: "Syntax error: \"(\" unexpected"
    with_any: [slurm_script, mom_priv, job_scripts, lsbatch]
  - phrase: "Bad substitution"
    with_any: [slurm_script, mom_priv, job_scripts, lsbatch]
  - phrase: "Illegal option -o pipefail"
    with_any: [slurm_script, mom_priv, job_scripts, lsbatch]
  - "export: Command not found."
cause: The job ran under `sh` (dash on Debian and Ubuntu) or `csh`, which lack bash's syntax. `sbatch --wrap` uses `sh`, and Grid Engine may ignore the `#!` line.
changes:
  - by: user
    do: Ask for bash. In Grid Engine and PBS also pass `-S /bin/bash` to `qsub`.
    file: job script
    where: the first line
    set: "#!/bin/bash"
    basis: reproduced
    tested_on: glibc 2.41
sources:
  - https://github.com/8go/coinbash/issues/6
  - https://github.com/ksterx/srunx/issues/138
examples: "/var/spool/slurmd/job00412/slurm_script: 7: source: not found"
