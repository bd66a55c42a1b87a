title: The controller gets no answer from a node's slurmd
weight: broad
match:
  - Nodes {node} not responding, setting DOWN
  - "error: Nodes {node} not responding"
  - Reason=Not responding
  - Not responding [slurm@
  - Not responding [root@
  - phrase: NOT_RESPONDING
    with_any:
      - NodeName
      - State=DOWN
      - State=IDLE
      - State=UNKNOWN
  - phrase: Not responding slurm
    with_any:
      - REASON
      - NODELIST
  - phrase: Not responding root
    with_any:
      - NODELIST
  - phrase: "(null) Not responding"
    with_any: ["down", "drain", "idle", "NODELIST"]
  - phrase: "down {cpus} {layout} {memory} {disk} {weight} {features} Not responding"
    with_any: ["S:C:T"]
gives_way_to:
  - munge/*
  - slurm/host-name-unresolved
  - slurm/slurm-uid-mismatch
  - slurm/resume-timeout
  - slurm/pcluster-bootstrap-failed
  - slurm/pcluster-instance-lost
  - slurm/pcluster-launch-failed
  - slurm/pcluster-no-capacity
symptoms:
  - sinfo shows nodes as down* or idle* or unk* with an asterisk
  - slurm nodes come up idle and go down again after a few minutes
  - slurm compute nodes keep flapping between responding and not responding
  - slurm marks nodes down although I can ping and ssh to them
  - slurmd is active but the controller thinks the node is unreachable
  - new compute node stays in unknown state in sinfo
  - resumed slurm nodes drop out again a few minutes later
cause: slurmctld's pings fail, and after `SlurmdTimeout` it marks the node down. The node or its slurmd is down, port 6818 is blocked, its name resolves wrongly, or MUNGE rejects the ping. A node that registers and then drops usually has a firewall or address problem.
steps:
  - do: See the address in use and when it stopped answering.
    run: scontrol show node {node}
  - by: admin
    do: On the node, check the daemon. An old `Last slurmctld msg time` means that pings do not arrive.
    run: systemctl status slurmd munge; scontrol show slurmd
changes:
  - by: admin
    do: Start slurmd on the node, correct `NodeAddr` or /etc/hosts, and allow TCP 6818 in the firewall from the controller and the other nodes. With `ReturnToService=0` it stays down until `scontrol update NodeName={node} State=RESUME`.
    apply: systemctl enable --now slurmd
    basis: reproduced
    tested_on: Slurm 24.11
  - by: admin
    when: the port is open
    do: Check that the clocks agree and that `munge -n` piped to `unmunge` on the node succeeds. With `ReturnToService=0` a recovered node still needs `scontrol update State=RESUME`.
    basis: suggested
sources:
  - https://github.com/SchedMD/slurm/blob/master/doc/html/troubleshoot.shtml
  - https://github.com/clustervision/trinity/issues/506
examples:
  - "cn04 1 batch* down* 32 2:16:1 192000 0 1 (null) Not responding"
  - "error: Nodes cn[04-05] not responding, setting DOWN"
