title: The spool directory does not fit this version of the schedd
match:
  - "the SPOOL directory requires that I support spool version"
  - "the SPOOL directory is written in spool version"
  - "Failed to find minimum compatible spool version in"
  - "Failed to find current spool version in"
cause: The schedd checks the file `spool_version` before it reads the queue. HTCondor was downgraded or upgraded across too many series, or a full disk left that file empty.
steps:
  - by: admin
    do: Read the file. It should hold two lines.
    run: cat "$(condor_config_val SPOOL)/spool_version"; df -h "$(condor_config_val SPOOL)"
changes:
  - by: admin
    do: Run the version that wrote the spool. If the file is empty, free space and restore it from a backup or from an access point of the same version.
    basis: suggested
sources: https://github.com/htcondor/htcondor/blob/main/src/condor_utils/spool_version.cpp
examples: 'ERROR "Failed to find minimum compatible spool version in /var/lib/condor/spool/spool_version"'
