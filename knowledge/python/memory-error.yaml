title: Python could not allocate memory
match:
  - "_ArrayMemoryError"
  - "MemoryError: Unable to allocate"
  - "Unable to allocate {size} {unit} for an array with shape"
  - "DefaultCPUAllocator: can't allocate memory"
  - phrase: "MemoryError"
    with_any: [Traceback (most recent call last)]
    unless: [CUDA, OutOfMemoryError, bad_alloc]
unless: [node_modules, npm ERR, django, flask, gunicorn, uvicorn, kubelet, CrashLoopBackOff, Runtime.ImportModuleError, heroku]
cause: One request exceeded the node's memory or the process's limit. If the size is absurd, an array has the wrong shape.
steps:
  - do: Compare the size in the message with the job's request and this limit, in kB.
    run: ulimit -v
changes:
  - by: user
    do: Ask for more memory, or work in chunks or with `float32`. One Python process cannot use the memory of several nodes.
    file: job script
    set: "#SBATCH --mem={amount}"
    values: {amount: the expected peak plus a fifth}
    basis: suggested
sources: https://github.com/numpy/numpy/blob/main/numpy/_core/_exceptions.py
examples: "numpy.core._exceptions._ArrayMemoryError: Unable to allocate 74.5 GiB for an array with shape (100000, 100000) and data type float64"
