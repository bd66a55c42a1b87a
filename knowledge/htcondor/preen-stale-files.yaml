title: condor_preen reports stale files
role: harmless
match:
  - "The condor_preen process has found the following stale condor files"
cause: HTCondor's daily clean-up mails a list of files in its own directories that belong to no job or daemon, such as old core files and leftover spool entries.
steps:
  - by: admin
    do: Look through the list. Core files mean that a daemon crashed, and your own files do not belong in those directories.
sources:
  - https://github.com/htcondor/htcondor/blob/main/src/condor_tools/preen.cpp
examples:
  - "The condor_preen process has found the following stale condor files on <cn04>:"
