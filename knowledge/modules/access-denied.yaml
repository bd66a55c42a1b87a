title: The site restricts or has retired this module
match:
  - "Access to module {module} is denied"
  - "Access will be denied to this module starting"
  - "Access to module will be denied starting"
  - phrase: "Access to {module} is denied"
    with_any: [Lmod has detected]
cause: A `forbid` rule blocks the module, now or from a date. Sites use it for licensed software and for versions that they are withdrawing.
steps:
  - do: Read the site's text under the message, and compare your groups with any that it names.
    run: id
changes:
  - by: user
    do: Move to a newer version, or ask the administrators to add you to the licence group and then log in again.
    basis: suggested
sources:
  - https://github.com/TACC/Lmod/blob/main/messageDir/en.lua
  - https://github.com/envmodules/modules/blob/main/tcl/report.tcl.in
examples: "ERROR: Access to module vasp/6.4 is denied"
