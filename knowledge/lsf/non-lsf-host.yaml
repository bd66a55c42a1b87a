title: This host is not known to the LSF cluster
match:
  - "Request from non-LSF host rejected"
  - "Request from a non-LSF host rejected"
  - "Host name not recognizable by LIM"
cause: The host is not in lsf.cluster, has lost its place as a floating client, or connects from an address that resolves to another name.
steps:
  - do: On a working host, see whether LSF lists it.
    run: lshosts -w {host}
changes:
  - by: user
    do: Submit from a login node.
    basis: suggested
  - by: admin
    do: Add it to the Host section of lsf.cluster.NAME, or cover it with `FLOAT_CLIENTS_ADDR_RANGE`. List extra interface names in LSF's `hosts` file.
    apply: lsadmin reconfig && badmin mbdrestart
    basis: suggested
sources:
  - https://github.com/georgemarselis/openlava-macosx/blob/master/lsf/lsb/err.c
  - https://github.com/equinor/ert/issues/9185
examples: Request from non-LSF host rejected. Job not submitted.
