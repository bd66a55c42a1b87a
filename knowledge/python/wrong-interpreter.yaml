title: The job runs another Python than your conda environment's
symptoms:
  - conda activate in my job script still runs the wrong python
  - batch job uses the base or module python instead of my environment
  - which python points outside the activated conda env
  - job only works if I deactivate conda before sbatch
  - snakemake cluster jobs use the wrong python, not the rule's conda env
  - conda environment picks up package versions from ~/.local
  - I activate my env in the script but it imports from the system anaconda
  - which python gives /usr/bin/python after conda activate
  - "packages installed in my conda env on the head node are not available in submitted jobs"
cause: The script does not activate the environment, or something stands before it in `PATH`. A job inherits the environment that was active at submission; loading a module then puts its Python first, and activating again does not reorder it. Workflow tools that pass on `PATH` do the same.
steps:
  - do: Put this in the job after activation. The first path should be inside the environment.
    run: type -a python; echo $CONDA_PREFIX $PYTHONPATH
changes:
  - by: user
    do: Run `conda deactivate` until no environment is active before you submit. In the script, load modules first and activate last.
    basis: reported
  - by: user
    when: the interpreter is right but the packages are not
    do: Unset `PYTHONPATH`, and ignore the packages in ~/.local.
    file: job script
    set: export PYTHONNOUSERSITE=1
    basis: upstream
  - by: user
    when: activation does nothing in a batch script
    do: Put `source "$(conda info --base)/etc/profile.d/conda.sh"` before `conda activate`, since batch shells do not run conda's hook.
    basis: suggested
sources:
  - https://github.com/uabrc/uabrc.github.io/issues/979
  - https://github.com/snakemake/snakemake/issues/883
  - https://github.com/nesi/support-docs/blob/main/docs/Software/Available_Applications/Miniforge3.md
