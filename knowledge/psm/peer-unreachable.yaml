title: PSM could not connect to ranks on another node
match:
  - phrase: Endpoint could not be reached
    with_any: [PSM, PSM2, PSM3, psm_ep_connect, psm2_ep_connect]
  - phrase: Detected connection timeout
    with_any: [PSM, PSM2, PSM3, psm_ep_connect, psm2_ep_connect]
  - phrase: Still trying
    with_all: [Couldn't connect to, Time elapsed]
cause: The peer's port is down or on another fabric, or its ranks have died or are slow to start.
steps:
  - do: On the nodes named, look for PortState Active, and for an earlier crash.
    run: opainfo
changes:
  - by: user
    do: Leave out a node that keeps failing and report it. For a very large job, allow more seconds.
    file: job script
    set: export PSM2_CONNECT_TIMEOUT=300
    basis: suggested
sources:
  - https://github.com/cornelisnetworks/opa-psm2/blob/master/psm_ep_connect.c
  - https://github.com/cornelisnetworks/opa-psm2/blob/master/psm_error.c
examples: "cn04.4410 Couldn't connect to cn09 (and 31 others). Time elapsed 00:05:00. Still trying..."
