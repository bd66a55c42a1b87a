title: The HTCondor commands are not available here
match:
  - "condor_submit: command not found"
  - "condor_submit: not found"
  - "condor_q: command not found"
  - "condor_status: command not found"
  - "condor_submit_dag: command not found"
  - "No such file or directory: 'condor_submit'"
  - "No such file or directory: 'condor_q'"
  - 'Cannot run program "condor_submit"'
cause: You are not on an access point, you are inside a container or a job, or HTCondor's `bin` directory is not in `PATH`. The pip package holds only the Python bindings.
steps:
  - do: Check where you are, and whether the tools are installed.
    run: hostname; ls /usr/bin/condor_submit
changes:
  - by: user
    do: Submit from the access point, outside the container. For a tarball install, source its `condor.sh`.
    basis: suggested
sources:
  - https://github.com/htcondor/htcondor/blob/main/docs/apis/python-bindings/install.rst
  - https://github.com/htcondor/htcondor-ce/blob/docs/docs/v24/troubleshooting/common-issues.md
examples:
  - "bash: condor_submit: command not found"
