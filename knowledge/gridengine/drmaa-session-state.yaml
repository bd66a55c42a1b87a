title: The program opened two DRMAA sessions, or used a closed one
match:
  - "Initialization failed due to existing DRMAA session"
  - "AlreadyActiveSessionException"
  - "drmaa.errors.NoActiveSessionException"
cause: A process may have one DRMAA session at a time, and it does not survive `exit()` or a fork.
steps:
  - do: Look for a second `Session()` or `initialize()`, such as a notebook cell run twice.
changes:
  - by: user
    do: Open one session with `with drmaa.Session() as s:` and share it between threads. In a notebook, restart the kernel.
    basis: suggested
sources:
  - https://github.com/daimh/sge/blob/master/source/libs/japi/drmaa.c
  - https://github.com/pygridtools/drmaa-python/blob/master/drmaa/errors.py
examples: 'drmaa.errors.AlreadyActiveSessionException: code 11: Initialization failed due to existing DRMAA session.'
