title: The server does not accept jobs from this host
match:
  - "ruserok failed validating {user} from {host}"
  - "ruserok failed validating"
  - phrase: "could not authorize user {user} from {host}"
    with_any: [Bad UID, qsub]
symptoms:
  - qsub works on the PBS server but not from the login node
cause: Torque takes jobs only from its own host and those listed as submit hosts. This usually appears when a running job or pipeline calls `qsub` from a compute node.
steps:
  - do: See which hosts may submit.
    run: qmgr -c 'print server' | grep -E 'submit_hosts|allow_node_submit'
changes:
  - by: user
    do: Submit from the login node. For pipelines that resubmit themselves, turn that off (`useGrid=false` or `useGrid=remote` in Canu).
    basis: suggested
  - by: admin
    do: Add the host. To allow all compute nodes, set `allow_node_submit = True` instead.
    apply: qmgr -c "set server submit_hosts += {host}"
    basis: upstream
sources:
  - https://github.com/adaptivecomputing/torque/blob/master/src/server/geteusernam.c
  - https://github.com/marbl/canu/issues/104
examples: 'qsub: submit error (Bad UID for job execution MSG=ruserok failed validating alice/alice from cn04)'
