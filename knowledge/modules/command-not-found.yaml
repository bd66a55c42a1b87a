title: The module command is not defined in this shell
match:
  - "module: command not found"
  - "command not found: module"
  - phrase: "module: not found"
    with_any: [slurm_script, mom_priv, job_scripts, /bin/sh, lsbatch]
  - phrase: "ml: command not found"
    with_any: [slurm_script, module]
  - "sh: module: not found"
  - phrase: "Unknown shell type {word}"
    with_any: ["init.c", modulecmd]
  - "bash: ml: command not found"
  - "sh: {line}: module: not found"
symptoms:
  - module command works in my shell but not in batch scripts
  - module is not available under cron, zsh or non-interactive ssh
  - module load works in my terminal but not from cron or scripts
cause: "`module` is a shell function that login start-up files define. A job under `/bin/sh`, cron, `ssh host command`, a container or a job without the exported environment has not read them."
steps:
  - do: On the node, find the start-up file. If there is none, the module system is not installed there.
    run: ls /etc/profile.d/ | grep -i -e lmod -e modules
changes:
  - by: user
    do: Run the script in a login shell.
    file: job script
    where: the first line
    set: "#!/bin/bash -l"
    basis: reproduced
    tested_on: Lmod 8.7
  - by: user
    do: Or source the start-up file before the first `module` line. Its name may be `lmod.sh` or `z00_lmod.sh`.
    file: job script
    add: source /etc/profile.d/modules.sh
    basis: suggested
  - by: user
    when: "it comes from a container, or from Python or a workflow tool"
    do: "Host modules do not exist in a container: load them before starting it. From a program, run `bash -lc 'module load NAME && COMMAND'`."
    basis: suggested
sources:
  - https://github.com/envmodules/modules/issues/109
  - https://github.com/UPPMAX/UPPMAX-documentation/blob/main/docs/cluster_guides/runtime_tips.md
examples:
  - "/var/spool/slurmd/job00311/slurm_script: line 8: module: command not found"
  - "init.c(379):ERROR:109: Unknown shell type 'load'"
