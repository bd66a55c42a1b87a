title: This encrypted image must run in a user namespace
match: gocryptfs requires user namespace
cause: Images encrypted without root use gocryptfs, which the setuid mode of Apptainer does not mount.
changes:
  - by: user
    do: Add `--userns` to the command.
    basis: upstream
sources:
  - https://github.com/apptainer/apptainer-userdocs/blob/main/encryption.rst
examples: "FATAL: container creation failed: while mounting image /proc/self/fd/3: gocryptfs requires user namespace, please add `--userns` option"
