title: The ranks' Omni-Path service level is wrong or differs
match:
  - "Connection error: Service Level mismatch"
  - please specify correct sl via HFI_SL
cause: "`HFI_SL` is set on only some nodes, or to a level that the fabric manager has not configured."
steps:
  - do: Compare the nodes of the job.
    run: env | grep HFI_SL
changes:
  - by: user
    do: Unset it, or give every rank the level of your virtual fabric.
    basis: suggested
sources: https://github.com/cornelisnetworks/opa-psm2/blob/master/ptl_ips/ips_proto_connect.c
examples: "cn04.4410 Connection error: Service Level mismatch (local:0, remote:1)"
