title: PSM found no active Omni-Path or TrueScale adapter
match:
  - no hfi units are available
  - no hfi units are active
  - PSM Could not find an OPA Unit
  - phrase: Could not detect network connectivity
    with_any: [PSM, PSM2, hfi, ipath]
  - Couldn't get lid&gid from any unit/port
  - "in psm2_ep_open: is SMA running"
  - "Couldn't get lid for unit"
  - "Couldn't get gid for unit"
cause: The node has no such adapter, the link is down, no fabric manager has configured it, or udev renamed the device from hfi1_0, the name that libpsm2 looks for.
steps:
  - do: See the device's name and state. Init means no fabric manager; Offline or Polling means no link.
    run: ls /sys/class/infiniband; opainfo
changes:
  - by: user
    when: the node has no Omni-Path
    do: Steer MPI away from PSM, with `FI_PROVIDER=tcp` or `OMPI_MCA_mtl=^psm2,ofi`.
    basis: suggested
  - by: admin
    when: it has
    do: Start `opafm` on one node, check the cable, and keep the kernel's device name with NAME_KERNEL in 60-rdma-persistent-naming.rules.
    basis: suggested
sources:
  - https://github.com/cornelisnetworks/opa-psm2/blob/master/psm_context.c
  - https://github.com/cornelisnetworks/opa-psm2/issues/43
examples: "cn04.4410 PSM2 no hfi units are active (err=23)"
