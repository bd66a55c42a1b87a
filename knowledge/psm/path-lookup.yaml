title: PSM2 cannot look up paths with the fabric manager
match:
  - OFED Plus path lookup failed
  - Unable to open OFED Plus Plus library
  - Unable to initialize OFED Plus library successfully
  - Unable to use OFED Plus Plus for path record queries
  - Disabling OPP interface for path record queries
cause: "`PSM2_PATH_REC=opp` asks for path queries, which need their library, the ibacm service and a running fabric manager."
steps:
  - do: Check the setting and the service on a compute node.
    run: echo $PSM2_PATH_REC; systemctl status ibacm
changes:
  - by: user
    do: Unset `PSM2_PATH_REC` unless your site needs it to select a virtual fabric.
    basis: suggested
  - by: admin
    do: Check that the fabric manager runs, and start ibacm on the nodes.
    apply: systemctl enable --now ibacm
    basis: upstream
sources: https://github.com/cornelisnetworks/opa-psm2/blob/master/ptl_ips/ips_opp_path_rec.c
examples: "cn04.411OPP: Unable to obtain OPP context. Disabling OPP interface for path record queries."
