title: A --map-by or --bind-to value is not understood
match:
  - The specified {kind} policy is not recognized
  - The specified {kind} directive is not recognized
  - request contains an unrecognized modifier
  - contains an unrecognized qualifier
  - The mapping request contains a pattern that doesn't match
  - value was given for the number of processes per resource
  - The proc-per-resource request is not correct
  - was provided that is not supported as a default value
  - We cannot bind to hardware threads if we are not treating
  - binding modifier was given but lacks a required value
  - The default CPU list contains an invalid modifier
  - was given that requires a value, but no value for it
  - was given that requires a value, but the provided value is invalid
  - was found in a modifier specification but there is no modifier
  - option contains a directive that is missing a value
  - When ranking by FILL or by SPAN, you must map by
  - "The CPU list provided on your cmd line contains at least one entry"
cause: The value has a typo, an empty shell variable, or another version's syntax. Version 5 says `package` for `socket`, and joins qualifiers with colons only.
changes:
  - by: user
    do: Write it as `--map-by ppr:2:socket:PE=4 --bind-to core`. Binding to `hwthread` also needs `--use-hwthread-cpus`.
    basis: upstream
sources:
  - https://github.com/open-mpi/ompi/blob/v4.1.8/orte/mca/rmaps/base/help-orte-rmaps-base.txt
  - https://github.com/openpmix/prrte/blob/v3.0.11/src/docs/show-help-files/help-prte-rmaps-base.txt
examples: "The mapping request contains an unrecognized modifier:\n\n  Request: socket:PE="
