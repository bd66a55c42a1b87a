title: No Torque nodes match the nodes, ppn or feature request
match:
  - "cannot locate feasible nodes"
  - "nodes file is empty or all systems are busy"
cause: The job asks for more nodes, a larger `ppn`, more GPUs or a feature that the server's node list does not have. Despite the wording, it is seldom about busy nodes.
steps:
  - do: See the core counts, GPUs and features that exist.
    run: pbsnodes -a | grep -E '^ +(np|gpus|properties) =' | sort | uniq -c
changes:
  - by: user
    do: Keep `ppn` at or below `np`, count nodes rather than cores in `nodes`, and check the spelling of features.
    file: job script
    set: "#PBS -l nodes={nodes}:ppn={cores}"
    basis: reported
  - by: admin
    when: np is 1 or nodes are missing
    do: Give each node its `np=` in server_priv/nodes and restart pbs_server.
    basis: upstream
sources:
  - https://github.com/adaptivecomputing/torque/blob/master/src/server/svr_jobfunc.c
  - https://github.com/cBio/cbio-cluster/issues/4
examples: 'qsub: submit error (Job exceeds queue resource limits MSG=cannot locate feasible nodes (nodes file is empty or requested nodes exceed all systems))'
