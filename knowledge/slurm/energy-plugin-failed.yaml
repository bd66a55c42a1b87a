title: The energy plugin cannot read the node's sensors
weight: warning
match:
  - MSR register problem
  - not opened energy data cannot be collected
  - doesn't support MSRs
  - No inband dcmi ipmi device found
  - ipmi_monitoring_sensor_readings_by_record_id
  - "get DCMI power reading failed"
  - "ipmi_cmd_dcmi_get_power_reading: command invalid or unsupported"
cause: RAPL needs the `msr` module and a supported processor; IPMI needs access to the BMC. Virtual machines have neither. Jobs run, without energy figures.
steps:
  - by: admin
    do: Check that the device exists.
    run: ls -l /dev/cpu/0/msr /dev/ipmi0
changes:
  - by: admin
    do: Load `msr` or `ipmi_devintf` at boot, or remove `AcctGatherEnergyType` from slurm.conf.
    basis: suggested
sources:
  - https://github.com/SchedMD/slurm/blob/master/src/plugins/acct_gather_energy/rapl/acct_gather_energy_rapl.c
  - https://github.com/OleHolmNielsen/Niflheim_system/blob/main/docs/Slurm_configuration.rst
examples:
  - "slurmd: error: MSR register problem (/dev/cpu/0/msr): No such file or directory"
  - "error: _get_dcmi_power_reading: get DCMI power reading failed: command invalid or unsupported"
