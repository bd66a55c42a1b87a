title: lsadmin does not run on an LSF client host
match: "You cannot run lsadmin on client host"
cause: A client host runs no LSF daemons. Workflow tools call `lsadmin showconf` to learn the memory unit; when that fails they assume KB, and may ask for a thousand times too much.
steps:
  - do: Read the unit from the file instead.
    run: grep LSF_UNIT_FOR_LIMITS $LSF_ENVDIR/lsf.conf
changes:
  - by: user
    do: Run the command, or start the workflow, on a server host (`lshosts` shows `Yes` under `server`), or give the tool the unit in its own settings.
    basis: suggested
sources: https://github.com/marbl/canu/issues/1443
examples: "You cannot run lsadmin on client host <login2>"
