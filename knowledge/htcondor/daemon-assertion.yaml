title: An HTCondor daemon or tool failed an internal check
weight: broad
match:
  - "Assertion ERROR on ("
cause: The program met a state that it thinks impossible and exited. This is a bug, though odd input, a damaged state file or mixed versions can set it off.
steps:
  - do: Note the version, the source file named and the lines just before, and look for that assertion in the release notes.
    run: condor_version
changes:
  - by: admin
    do: Upgrade to the newest release of your series, and report it to the developers if it remains.
    basis: suggested
sources:
  - https://github.com/pegasus-isi/pegasus/issues/1199
  - https://github.com/pycondor/pycondor/issues/126
examples:
  - 'ERROR "Assertion ERROR on (result)" at line 212 in file /builddir/src/condor_schedd.V6/qmgmt.cpp'
