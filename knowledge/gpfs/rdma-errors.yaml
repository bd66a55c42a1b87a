title: GPFS lost an RDMA connection
match:
  - "[E] VERBS RDMA closed connection"
  - phrase: "VERBS RDMA closed connection"
    with_any: ["IBV_WC_", "error 733"]
  - phrase: "VERBS RDMA async event"
    with_any: ["IBV_EVENT_PORT_ERR", "IBV_EVENT_QP_FATAL", "IBV_EVENT_QP_ACCESS_ERR", "IBV_EVENT_QP_REQ_ERR", "IBV_EVENT_DEVICE_FATAL"]
counterexamples:
  - "[I] VERBS RDMA closed connection to 10.0.0.44 (cn04) on mlx5_0 port 1 fabnum 0 index 4"
cause: An RDMA transfer failed, from a bad link or a peer that restarted. GPFS reconnects or falls back to TCP, which is slower.
steps:
  - by: admin
    do: See whether one peer recurs, then check its link.
    run: grep 'VERBS RDMA' /var/adm/ras/mmfs.log.latest | tail -30; ibqueryerrors
changes:
  - by: admin
    do: Repair that link, and check that `verbsPorts` names active ports. Bursts of access errors on 4.2.3 are APAR IJ01910; upgrade.
    basis: suggested
sources: https://www.ibm.com/support/pages/apar/IJ01910
examples: "[E] VERBS RDMA closed connection to 10.0.0.44 (cn04) on mlx5_0 port 1 fabnum 0 error 733 index 4"
