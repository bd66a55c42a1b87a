title: The tool's options do not fit this version of condor_submit
match:
  - "for attrib=value assigment"
  - "Schedd does not support late materialization"
  - "Late materialization is not allowed by this SCHEDD"
  - "The SCHEDD is too old to support late materialization"
  - "custom resource requirement like require_gpus that is not supported by the Schedd"
  - "This SCHEDD allows only an older Late materialization protocol"
cause: A workflow tool, DAGMan or the submit file uses a feature that this condor_submit or schedd lacks, such as a `+Name=value` argument or `max_materialize`.
steps:
  - do: Compare the client's version with the schedd's.
    run: condor_version; condor_status -schedd -af Name CondorVersion
changes:
  - by: user
    do: Write custom attributes as `My.Name` on the command line and in DAG `VARS`, drop `max_materialize` or `max_idle` where they are refused, or update the tool.
    basis: suggested
sources:
  - https://github.com/htcondor/htcondor/blob/main/src/condor_submit.V6/submit.cpp
  - https://github.com/gwastro/pycbc/issues/4348
examples:
  - "condor_submit: invalid attribute name '+Project' for attrib=value assigment"
