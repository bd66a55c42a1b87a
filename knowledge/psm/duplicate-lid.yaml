title: Two hosts in the job have the same fabric address
match: Locally detected duplicate LIDs
cause: The hosts are on separate fabrics, two fabric managers are handing out addresses, or one port kept an old address.
steps:
  - do: Compare the port's address and its manager's on both hosts that the message names.
    run: grep . /sys/class/infiniband/*/ports/*/lid /sys/class/infiniband/*/ports/*/sm_lid
changes:
  - by: admin
    do: Keep one master fabric manager and have it sweep again. If the fabrics are separate by design, keep each job within one.
    basis: suggested
sources: https://github.com/cornelisnetworks/opa-psm2/blob/master/ptl_ips/ips_proto_connect.c
examples: "Network connectivity problem: Locally detected duplicate LIDs 0x0004 on hosts cn04 and cn05. (Exiting)"
