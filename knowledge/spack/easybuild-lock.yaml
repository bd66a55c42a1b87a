title: An EasyBuild lock for this installation already exists
match: "Lock {path} already exists, aborting"
cause: The same software is being built elsewhere, or a killed build left its lock.
changes:
  - by: user
    do: If a build is running, wait (`--wait-on-lock-limit`). If none is, remove the lock directory that the message names.
    basis: suggested
sources: https://github.com/easybuilders/easybuild-framework/blob/develop/easybuild/tools/filetools.py
examples: "Lock /eb/software/.locks/_eb_software_GCCcore_13.2.0.lock already exists, aborting!"
