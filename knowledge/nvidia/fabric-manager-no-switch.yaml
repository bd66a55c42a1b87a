title: The fabric manager finds no NVSwitch
match: [NV_WARN_NOTHING_TO_DO, request to query NVSwitch device information from NVSwitch driver failed]
cause: The service is only for machines with NVSwitch chips. PCIe cards, even with NVLink bridges, do not need it.
steps:
  - do: NVSwitches up to the H100 generation show as bridges. On an eight-GPU HGX board, their absence is a passthrough or hardware fault.
    run: "lspci -d 10de: | grep -i bridge"
changes:
  - by: admin
    when: the machine has no NVSwitch
    do: Turn the service off.
    apply: systemctl disable --now nvidia-fabricmanager
    basis: reported
sources: [https://github.com/NVIDIA/gpu-operator/issues/610, https://github.com/data-infra/cube-studio/issues/29]
examples: "nv-fabricmanager[2210]: request to query NVSwitch device information from NVSwitch driver failed with error:WARNING Nothing to do [NV_WARN_NOTHING_TO_DO]"
