title: The Python bindings could not open a connection to the schedd
weight: broad
match:
  - "Failed to connect to schedd"
  - "Unable to connect to schedd"
  - "HTCondorIOError: Failed to begin transaction"
  - phrase: "Failed to abort transaction"
    with_any: [condor, htcondor, schedd]
  - "Could not connect to schedd to query capabilities"
  - "Failed to create socket to remote schedd"
  - "Unable to send request classad to schedd"
unless: [SharedPortServer]
gives_way_to: [htcondor/gsi-removed]
cause: The bindings hide the reason. The schedd may be busy or restarted, authentication may have failed (an expired ticket, or bindings of another version), or another thread may hold a transaction open.
steps:
  - do: See whether the command-line tools get in. If they do, compare `htcondor.version()` with `condor_version`.
    run: condor_ping -verbose WRITE
  - do: Set `htcondor.param["TOOL_DEBUG"] = "D_SECURITY"` and call `htcondor.enable_debug()` to see the real error.
changes:
  - by: user
    do: Use bindings of the pool's version, call the schedd from one thread, and retry with a new `Schedd` object after a pause.
    basis: suggested
sources:
  - https://github.com/htcondor/htcondor/blob/V10_0_9/src/python-bindings/schedd.cpp
  - https://github.com/DataBiosphere/toil/issues/4363
examples:
  - "htcondor.HTCondorIOError: Failed to connect to schedd."
