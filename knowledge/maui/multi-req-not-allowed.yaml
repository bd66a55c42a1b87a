title: Maui does not accept requests with several node types
match:
  - "multi-req PBS jobs not allowed"
  - "multi-req not allowed"
cause: A request joined with `+`, such as `nodes=1:ppn=4+2:ppn=8`, is a multi-req job, which Maui refuses by default.
steps:
  - do: Look for a `+` in `Resource_List.nodes`.
    run: qstat -f {job}
changes:
  - by: user
    do: Ask for one kind of node, as in `nodes=3:ppn=8`.
    basis: suggested
  - by: admin
    do: Allow such jobs, then restart Maui.
    file: maui.cfg
    set: ENABLEMULTIREQJOBS TRUE
    basis: upstream
sources:
  - https://github.com/jbarber/maui/blob/master/src/moab/MPBSI.c
  - https://github.com/TempleHPC/maui-scheduler/blob/master/docs/rst/a.fparameters.rst
examples: '06/01 11:20:40 ALERT:    multi-req PBS job submitted (multi-req not allowed)'
