title: A prolog or epilog script cannot find a command
weight: broad
match:
  - phrase: "line {line}: {command}: command not found"
    with_any: [prolog.d/, epilog.d/, prolog.sh, epilog.sh, slurm.prolog, slurm.epilog, prolog log, epilog log]
    unless: [slurm_script, PBS, qsub]
  - phrase: "sudo: {command}: command not found"
    with_any: [prolog.d/, epilog.d/, prolog.sh, epilog.sh, prolog log, epilog log]
    unless: [slurm_script, PBS, qsub]
cause: Slurm runs these scripts with no search path, so a command that works in root's shell is not found. The script then fails, and the node is drained.
changes:
  - by: admin
    do: Set PATH, or call each command by its full path. Then resume the node.
    file: the prolog or epilog script
    where: at the top
    add: export PATH=/usr/local/sbin:/usr/local/bin:/usr/sbin:/usr/bin:/sbin:/bin
    apply: scontrol update NodeName={node} State=RESUME
    basis: upstream
sources: https://github.com/SchedMD/slurm/blob/master/doc/html/prolog_epilog.shtml
examples: "/etc/slurm/prolog.d/50-gpu: line 4: dcgmi: command not found"
