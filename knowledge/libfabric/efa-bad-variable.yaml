title: The EFA provider aborted over one of your FI_EFA_ variables
match:
  - has been deprecated and as such execution cannot proceed
  - This value will cause EFA communication to deadlock
  - FI_EFA_IFACE is empty
cause: The variable named in the message is empty, out of range or withdrawn. `FI_EFA_MTU_SIZE`, `FI_EFA_TX_IOV_LIMIT` and `FI_EFA_RX_IOV_LIMIT` are refused whatever their value.
steps:
  - do: List them inside the job; a module or container image may set them.
    run: env | grep ^FI_EFA_
changes:
  - by: user
    do: Unset that variable.
    basis: upstream
sources: https://github.com/ofiwg/libfabric/blob/main/prov/efa/src/efa_env.c
examples: "FI_EFA_MTU_SIZE env variable detected! The use of this variable has been deprecated and as such execution cannot proceed."
