title: pip finds no build for this Python or system
weight: broad
match:
  - "No matching distribution found for"
  - "Could not find a version that satisfies the requirement"
  - "is not a supported wheel on this platform"
  - "requires a different Python"
unless: [node_modules, npm ERR, django, flask, gunicorn, uvicorn, kubelet, CrashLoopBackOff, Runtime.ImportModuleError, heroku]
cause: "The release has no wheel for this Python version, glibc or architecture; a cluster's default Python is often old. With `from versions: none`, the name may be wrong or the index unreachable."
steps:
  - do: Compare these with the package's requirements.
    run: python --version; ldd --version; uname -m
changes:
  - by: user
    do: Load a supported Python, make a new virtual environment and upgrade pip in it. On an old OS, use conda or a container.
    basis: suggested
sources: https://github.com/pypa/pip/blob/main/src/pip/_internal/index/package_finder.py
examples: "ERROR: No matching distribution found for jax==0.4.30"
