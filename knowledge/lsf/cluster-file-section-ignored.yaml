title: LIM skipped part of lsf.shared or the cluster file
weight: warning
match:
  - keyword line format error for section
  - values do not match keys for section
  - values do not match keys for resourceMap section
  - Section name expected after Begin
  - Keyword expected after Begin
  - HostModel section missing or invalid
  - HostType section missing or invalid
  - is not defined in resource section in lsf.shared
  - Resource name {name} reserved or previously defined
  - No LOCATION specified for resource
  - Bad cpuFactor for host model
cause: Each section needs `Begin` and `End` lines, a line of keywords, and one value for each keyword in every row. A resource must be declared once in lsf.shared before the cluster file uses it. Hosts or resources in the skipped part go missing.
steps:
  - by: admin
    do: Get the file and line of each mistake.
    run: lsadmin ckconfig -v
changes:
  - by: admin
    do: Correct them, writing `()` for an empty value, and reload.
    apply: lsadmin reconfig && badmin mbdrestart
    basis: suggested
sources: https://github.com/georgemarselis/openlava-macosx/blob/master/lsf/daemons/lim/conf.c
examples: "dohostlist: lsf.cluster.hpc(14): keyword line format error for section host, ignoring section"
