title: A UCX_ variable has a value that UCX cannot read
match:
  - phrase: "Invalid value for {name}: '{value}'. Expected"
    with_any: [UCX, parser.c]
  - The TLs list is empty
  - The device lists are empty
  - "both GID_INDEX and ROCE_SUBNET_LIST are specified"
  - "The MM FIFO size must be a power of two"
  - "must be larger than the FIFO element header size"
  - "must be >= TX segment size"
  - "IB segment size is too big"
  - phrase: "value must be greater than 0"
    with_any: ["UCX_KEEPALIVE", "UCX_RECOVERY"]
  - "UCX ERROR Could not parse list of values in"
  - "UCX ERROR failed to parse config file"
  - "UCX ERROR failed to parse size configuration"
  - "No allocation methods specified - aborting"
  - "UCX_FENCE_MODE=ep_based requires"
  - "failed to parse RoCE subnet"
  - "UCX ERROR subnet filter '{filter}' is invalid"
  - "List of path bits must not be empty"
  - "dc interface can have at most"
  - "dc interface must have at least 1 dci"
  - "ud iface tx queue is too short"
  - "is outside of system's configured port range"
  - "strong-order memory keys are not supported"
  - "none of the provided SRQ topology modes"
  - "cannot set ECE value to"
  - "was requested for SL="
cause: The value is mistyped, is empty because a shell variable was unset, or belongs to another UCX version.
steps:
  - do: Compare your settings with the documented syntax.
    run: env | grep ^UCX_; ucx_info -f | less
changes:
  - by: user
    do: Correct the value, or unset the variable.
    apply: unset UCX_{name}
    basis: reproduced
    tested_on: MPICH 4.0
sources:
  - https://github.com/openucx/ucx/blob/master/src/ucs/config/parser.c
  - https://github.com/openucx/ucx/blob/master/src/ucp/core/ucp_context.c
examples: "parser.c:1100 UCX  ERROR Invalid value for RNDV_THRESH: 'big'. Expected: memory units"
