title: The startd could not probe power management
role: harmless
match:
  - "ioctl(SIOCETHTOOL/GWOL) failed"
  - "You can safely ignore the above error if you're not using hibernation"
  - "condor_power_state: Initialization error"
  - phrase: "into ClassAd, ignoring invalid starter"
    with_any: [condor_power_state]
cause: At start the startd asks whether the machine can sleep and wake over the network. Virtual machines and containers cannot, which matters only if you set `HIBERNATE`.
steps:
  - do: If the node's slots are listed, the startd came up properly.
    run: condor_status
sources:
  - https://github.com/htcondor/htcondor/blob/main/src/condor_utils/network_adapter.linux.cpp
examples:
  - "ioctl(SIOCETHTOOL/GWOL) failed: Operation not supported (95)"
