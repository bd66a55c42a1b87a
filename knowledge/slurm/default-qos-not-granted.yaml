title: An association's default QOS is not in its QOS list
weight: warning
match:
  - "assoc {id} doesn't have access to it's default qos"
cause: Slurm drops a default QOS that the association may not use, so its jobs get another one or are refused. This often follows `set qos=`, which replaces the list.
steps:
  - do: Find the association, and compare its default with its list.
    run: sacctmgr show assoc format=id,account,user,defaultqos,qos%40
changes:
  - by: admin
    do: Grant the QOS, or set `DefaultQOS` to one that is granted.
    apply: sacctmgr modify user {user} set qos+={qos}
    basis: suggested
sources: https://github.com/SchedMD/slurm/blob/master/src/common/assoc_mgr.c
examples: "error: assoc 41 doesn't have access to it's default qos 'normal'"
