title: HTCondor has no condor account to run as
match:
  - 'Can''t find "condor" in the password file'
  - "badly formed value in CONDOR_IDS"
  - "the uid specified in CONDOR_IDS"
cause: Started as root, the daemons need an unprivileged account. There is no user `condor`, and `CONDOR_IDS` is unset or not a valid `uid.gid`.
steps:
  - by: admin
    do: Look the account up.
    run: getent passwd condor
changes:
  - by: admin
    do: Create the account, or set `CONDOR_IDS` to the `uid.gid` of another one that is not root.
    apply: useradd --system condor
    basis: upstream
sources:
  - https://github.com/htcondor/htcondor/blob/main/src/condor_utils/uids.cpp
examples:
  - 'Can''t find "condor" in the password file and CONDOR_IDS not defined in condor_config or as an environment variable.'
