entry: htcondor/network-interface
tested_on: HTCondor 23.9
scenario: f3fc41354dc1
remedy: 4a5de467017a
verdict: diagnosed
output: |
  ERROR "init_network_interfaces:2:Failed to determine my IP address using NETWORK_INTERFACE=eth1" at line 1017 in file ./src/condor_utils/condor_config.cpp
