title: The job cannot find conda
match:
  - "conda: command not found"
  - "mamba: command not found"
  - "micromamba: command not found"
  - phrase: "activate: No such file or directory"
    with_any: [slurm_script, mom_priv, job_scripts, conda]
  - "command not found: conda"
  - "bash: conda: No such file or directory"
  - "sh: {line}: conda: not found"
  - "command not found: mamba"
  - "command not found: micromamba"
cause: Conda or the environment's `activate` script is not on the job's path. Batch shells skip the part of `~/.bashrc` that sets it up.
changes:
  - by: user
    do: Load the site's conda module, or source yours by its full path. Give a venv's `bin/activate` its full path too.
    file: job script
    add: source {base}/etc/profile.d/conda.sh
    values: {base: what conda info --base prints on the login node}
    basis: suggested
sources:
  - https://github.com/conda/conda/blob/main/docs/source/user-guide/troubleshooting.rst
  - https://github.com/conda/conda/blob/main/docs/source/user-guide/getting-started.rst
  - https://github.com/ycrc/ycrc.github.io/blob/master/clusters-at-yale/guides/conda/index.html
examples:
  - "/var/spool/slurmd/job00412/slurm_script: line 9: conda: command not found"
  - "zsh: command not found: conda"
  - "bash: conda: No such file or directory"
gives_way_to:
  - storage/io-error
  - storage/stale-handle
  - storage/endpoint-disconnected
