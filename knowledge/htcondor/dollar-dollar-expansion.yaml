title: A $$() reference in the job names an attribute that the slot lacks
match:
  - "Cannot expand $$ expression"
  - "on hold - cannot expand $$"
cause: "`$$(Name)` is filled in from the matched slot, and that slot has no such attribute. Often `$(Name)`, a submit variable, was meant."
steps:
  - do: See which slots define it.
    run: condor_status -af Name {attribute}
changes:
  - by: user
    do: Use a single `$` for submit variables, or give a default as in `$$(Name:none)`.
    basis: suggested
  - by: user
    when: the name is a variable of your submit file
    do: Take out the second `$`, and resubmit.
    apply: sed -i 's/\$\$({attribute})/$({attribute})/g' {submit_file}
    basis: reproduced
    tested_on: HTCondor 23.9
sources:
  - https://github.com/htcondor/htcondor/blob/main/src/condor_schedd.V6/qmgmt.cpp
examples:
  - "Cannot expand $$ expression (OpSysVersion)."
