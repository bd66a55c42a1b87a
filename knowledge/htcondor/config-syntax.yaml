title: An HTCondor configuration file has a syntax error or cannot be read
match:
  - "Configuration Error Line {line} while reading"
  - "Configuration error while interpreting"
  - phrase: "Illegal Identifier"
    with_any: [condor, htcondor]
  - "Can't read config source"
  - "iteration limit exceeded while macro expanding"
  - "in the condor configuration is not a valid"
  - "Syntax error in START expression"
  - "in the condor configuration is too low"
  - phrase: "_ENVIRONMENT in config file"
    with_any: [Failed to parse]
  - "Bad slot weight expression"
  - "Bad consumption policy expression"
  - "is invalid, '{name}' is a reserved resource name"
  - "QUEUE_SUPER_USER_MAY_IMPERSONATE is an invalid regular expression"
  - "LOCAL_CONFIG_DIR_EXCLUDE_REGEXP config parameter is not a valid regular expression"
  - "ASSIGN_CPU_AFFINITY does not evaluate to a boolean"
  - phrase: "Syntax error in {setting} expression"
    with_any: [condor, startd]
cause: Every tool and daemon stops at a bad line, such as one with no `=`, a broken `\` continuation, an unknown `use` template, an expression that does not parse or a value of the wrong type. A file named in `LOCAL_CONFIG_FILE` must also exist.
steps:
  - by: admin
    do: Read the line that the message names, and the one before. Stray backup files in config.d are read too.
    run: ls -l /etc/condor/config.d
changes:
  - by: admin
    do: Correct the line, check that the configuration loads, and reconfigure.
    apply:
      - condor_config_val -config
      - condor_reconfig
    basis: suggested
sources:
  - https://github.com/htcondor/htcondor/blob/main/src/condor_utils/condor_config.cpp
  - https://github.com/htcondor/htcondor/blob/main/src/condor_utils/config.cpp
examples:
  - "Configuration Error Line 12 while reading config source /etc/condor/config.d/50-local"
