title: GPFS cannot reach enough quorum nodes
match:
  - "CCR: failed to connect to node"
symptoms:
  - gpfs is stuck in arbitrating state
  - gpfs lost quorum and unmounted everywhere
  - mmgetstate stays in arbitrating on all nodes
  - GPFS unmounted everywhere when two quorum servers went down
cause: File systems are suspended while a majority of quorum nodes is down or cut off.
steps:
  - by: admin
    do: See which quorum nodes are active.
    run: mmgetstate -a -L
changes:
  - by: admin
    do: Start GPFS on the missing quorum nodes and restore TCP port 1191 between them. Access resumes once quorum forms.
    basis: suggested
sources: https://www.ibm.com/docs/en/storage-scale/5.2.1?topic=issues-quorum-loss
examples: "mmfs: [E] CCR: failed to connect to node 10.0.0.2:1191 (sock 42 err 1143)"
