title: A container service has no port in the submit file
match: Requested container service '{service}' was not assigned a port
cause: Each name in `container_service_names` needs a line of its own that gives the port inside the container.
steps:
  - do: Compare the names with the port lines.
    run: grep -i container_ {submit_file}
changes:
  - by: user
    do: Add `{service}_container_port`, set to the port that the service listens on.
    basis: suggested
sources: https://github.com/htcondor/htcondor/blob/main/src/condor_utils/submit_utils.cpp
examples: "ERROR: Requested container service 'http' was not assigned a port, or the assigned port was not valid."
