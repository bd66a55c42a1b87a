title: The node has no GPFS cluster configuration
match:
  - This node does not belong to a GPFS cluster
cause: The node was never added, or was reinstalled and lost `/var/mmfs`.
steps:
  - by: admin
    do: On a working member, see whether it is listed.
    run: mmlscluster
changes:
  - by: admin
    do: Restore its configuration from a member. If it is not listed, use `mmaddnode`.
    apply: mmsdrrestore -p {working_node}
    basis: suggested
sources: https://github.com/IBM/ibm-spectrum-scale-install-infra/issues/699
examples: "mmlscluster: This node does not belong to a GPFS cluster."
