title: Slurm was built without JSON or YAML support
match:
  - MIME type is unknown to any loaded plugins
  - Unable to initialize JSON serializer
  - unable to load JSON serializer
  - "Unable to find plugin: serializer/json"
  - Couldn't find the specified plugin name for serializer
  - Unable to initialize data_parser plugins
  - Failed to initialize serialization plugins
cause: "`--json`, `--yaml`, slurmrestd and auth/slurm need serializer plugins, built only when the json-c and libyaml headers are present."
steps:
  - do: See which exist.
    run: find /usr /opt -name 'serializer_*.so' 2>/dev/null
changes:
  - by: user
    do: Use `--parsable2` with sacct, or `--format` with squeue and sinfo.
    basis: suggested
  - by: admin
    do: "Install `json-c-devel` and `libyaml-devel` (Debian: `libjson-c-dev`, `libyaml-dev`) and rebuild Slurm."
    basis: suggested
sources:
  - https://github.com/SchedMD/slurm/blob/master/auxdir/x_ac_json.m4
  - https://github.com/SchedMD/slurm/blob/slurm-24-05-1-1/src/slurmrestd/slurmrestd.c
examples:
  - "squeue: fatal: Unable to find plugin: serializer/json"
