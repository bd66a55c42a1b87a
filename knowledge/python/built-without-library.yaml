title: This Python was built without a standard library module
match:
  - "No module named '_ssl'"
  - "No module named '_ctypes'"
  - "No module named '_sqlite3'"
  - "No module named '_bz2'"
  - "No module named '_lzma'"
  - "the ssl module in Python is not available"
  - "urllib3 v2 only supports OpenSSL 1.1.1+"
  - "urllib3 v2.0 only supports OpenSSL 1.1.1+"
  - "Can't connect to HTTPS URL because the SSL module is not available"
unless: [node_modules, npm ERR, django, flask, gunicorn, uvicorn, kubelet, CrashLoopBackOff, Runtime.ImportModuleError, heroku]
cause: Python leaves out a module when its library's headers are missing or too old at build time. pip cannot add it.
changes:
  - by: user
    do: Use a Python module or conda, or rebuild Python with OpenSSL, libffi, SQLite, bzip2 and xz headers present. For the urllib3 message, `pip install 'urllib3<2'` is enough.
    basis: suggested
sources:
  - https://github.com/pypa/pip/blob/main/src/pip/_internal/models/search_scope.py
  - https://github.com/conda/conda/blob/main/docs/source/user-guide/troubleshooting.rst
examples:
  - "ModuleNotFoundError: No module named '_ctypes'"
  - "Caused by SSLError(\"Can't connect to HTTPS URL because the SSL module is not available.\")"
