title: The Python that runs the job lacks a package
weight: broad
match:
  - "ModuleNotFoundError: No module named"
  - "ImportError: No module named"
symptoms:
  - python import works on the login node but fails in my batch job
  - my slurm job uses the system python instead of my conda environment
unless: [node_modules, npm ERR, django, flask, gunicorn, uvicorn, kubelet, CrashLoopBackOff, Runtime.ImportModuleError, heroku]
cause: The package is not installed for this interpreter. In a job that usually means the environment was not activated, or a later `module load` put another Python first.
steps:
  - do: Run this in the job and where the import works, and compare.
    run: python -c 'import sys; print(sys.executable, sys.path)'
changes:
  - by: user
    do: In the script, run `module load` first and activate the environment last, or call its `bin/python` by full path. Install with `python -m pip install` in that same environment.
    basis: suggested
  - by: user
    when: "it is your own code"
    do: "The scheduler runs a copy of the submitted script from its spool directory. Start Python from a shell script in the project's directory, or add that directory to `PYTHONPATH`."
    basis: suggested
  - by: user
    when: "it happens in a container or on remote workers"
    do: "Install the package in the image or the workers' environment. Keep the host's packages out with `--cleanenv` and `PYTHONNOUSERSITE=1`."
    basis: suggested
sources: https://github.com/CSCfi/csc-user-guide/blob/master/docs/support/faq/python-package-trouble.md
examples: "ModuleNotFoundError: No module named 'pandas'"
