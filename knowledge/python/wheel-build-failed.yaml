title: pip could not compile a package
role: fallback
match:
  - "Failed building wheel for"
  - "Could not build wheels for"
  - "metadata-generation-failed"
unless: [node_modules, npm ERR, django, flask, gunicorn, uvicorn, kubelet, CrashLoopBackOff, Runtime.ImportModuleError, heroku]
cause: No ready wheel fitted, so pip built from source and that failed. The first compiler error above this line is the cause.
steps:
  - do: Load a compiler and the libraries that it needs, and paste the first error. Upgrading pip may find a ready wheel.
    run: python -m pip install -v {package}
sources:
  - https://github.com/pypa/pip/blob/main/src/pip/_internal/operations/build/wheel.py
examples: "ERROR: Failed building wheel for pysam"
