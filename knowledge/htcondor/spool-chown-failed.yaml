title: The schedd cannot change the owner of spooled files
match:
  - phrase: "Unable to chown '{path}' from"
    with_any: [spool]
  - phrase: "Failed to chown {path} from"
    with_any: [spool]
cause: Spooled files pass between the condor account and the job's owner. That fails on NFS with root squash, when the daemon is not root, or when a third account owns them. The job then never runs.
steps:
  - by: admin
    do: Check the owners along the path, and the file system.
    run: namei -l {path}; df {path}
changes:
  - by: admin
    do: Keep `SPOOL` where root may change ownership, and correct the owner of that job's directory.
    basis: upstream
sources:
  - https://github.com/htcondor/htcondor-ce/blob/docs/docs/v24/troubleshooting/common-issues.md
examples:
  - "Error: Unable to chown '/var/lib/condor-ce/spool/7/0/cluster7.proc0.subproc0/in' from 501 to 502"
