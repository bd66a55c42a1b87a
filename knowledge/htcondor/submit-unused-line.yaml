title: condor_submit ignored a line that it does not know
weight: warning
match:
  - "was unused by condor_submit"
  - "was unused by {tool}. Is it a typo?"
  - "is not a valid submit keyword, did you mean"
  - "is not a submit command, did you mean"
symptoms:
  - condor silently ignores a line of my submit file
  - "no stdout or stderr files from condor although the submit file sets out and err"
cause: The name is no submit command in this version and is never used as `$(name)`, so the line has no effect. It is a typo (such as `out` and `err` for `output =` and `error =`), a newer command, or a custom attribute without its `+`.
steps:
  - do: Check the spelling against the manual of your version.
    run: condor_version; man condor_submit
changes:
  - by: user
    do: Correct the name, or write a site attribute as `+Name = "value"`.
    basis: suggested
sources:
  - https://github.com/htcondor/htcondor/blob/main/src/condor_utils/submit_utils.cpp
examples:
  - "WARNING: the line 'request_memroy = 4GB' was unused by condor_submit. Is it a typo?"
