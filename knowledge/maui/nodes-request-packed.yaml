title: Maui packs a multi-node request onto fewer nodes
symptoms:
  - Maui puts all my tasks on one node although I requested several nodes
  - Moab gives my job fewer nodes than I requested
  - nodes and ppn request is merged onto fewer hosts by Moab
  - Torque nodefile has one host although I asked for two nodes
  - Maui ignores my node count and packs processors together
cause: By default Maui and Moab read `nodes=N:ppn=M` as N groups of M processors, and may put several groups on one node.
steps:
  - do: Inside the job, count the distinct hosts.
    run: sort $PBS_NODEFILE | uniq -c
changes:
  - by: user
    do: Set `ppn` to the node's full core count, and start fewer ranks on each node.
    basis: suggested
  - by: admin
    do: Make node counts exact, then restart the scheduler.
    file: maui.cfg
    set: JOBNODEMATCHPOLICY EXACTNODE
    basis: upstream
sources: https://github.com/TempleHPC/maui-scheduler/blob/master/docs/rst/a.fparameters.rst
