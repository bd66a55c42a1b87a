title: UCX did not use one of your UCX_ variables
role: harmless
match:
  - phrase: unused environment variable
    with_any: [UCX_WARN_UNUSED_ENV_VARS, UCX WARN]
  - phrase: unused env variable
    with_any: [UCX_WARN_UNUSED_ENV_VARS, UCX WARN]
  - UCX_WARN_UNUSED_ENV_VARS=n to suppress this warning
  - "is deprecated (set UCX_WARN_UNUSED_ENV_VARS"
cause: The name is misspelt, belongs to another version or an unloaded transport, or is a module's own (UCX_HOME, UCX_DIR). It is harmless unless you relied on the setting.
steps:
  - do: Look the name up in this list.
    run: ucx_info -c
changes:
  - by: user
    do: Correct it, or silence the warning.
    file: job script
    set: export UCX_WARN_UNUSED_ENV_VARS=n
    basis: reproduced
    tested_on: MPICH 4.0
sources: https://github.com/openucx/ucx/blob/master/src/ucs/config/parser.c
examples: "parser.c:1895 UCX  WARN  unused env variables: UCX_DIR,UCX_LIB (set UCX_WARN_UNUSED_ENV_VARS=n to suppress this warning)"
