title: HTCondor cannot work out this machine's address
match:
  - "Failed to determine my IP address using NETWORK_INTERFACE"
  - "is TRUE, but no IPv4 address was detected"
  - "is TRUE, but no IPv6 address was detected"
  - "Ensure that NETWORK_INTERFACE is set appropriately"
  - "ipv6_getaddrinfo() could not look up"
  - "Cannot initialize local hostname, ip address, FQDN"
symptoms:
  - HTCondor picks the wrong IP address on a host with two interfaces
  - condor binds to the docker or vpn interface instead of the lan
  - condor advertises the wrong ip address on a multihomed host
  - HTCondor picks the docker or vpn interface instead of ethernet
cause: "`NETWORK_INTERFACE` fits no interface that is up, it clashes with `ENABLE_IPV4` or `ENABLE_IPV6`, or the host's own name does not resolve. At boot, the network may not be ready yet."
steps:
  - do: Compare the real addresses and name with the settings.
    run: ip -brief address; getent hosts "$(hostname)"; grep -r -E 'NETWORK_INTERFACE|ENABLE_IPV' /etc/condor
changes:
  - by: admin
    do: Name an address that exists, and add the host's name to DNS or /etc/hosts.
    file: condor_config.local
    set: NETWORK_INTERFACE = {address}
    values: {address: this host's address on the cluster network}
    apply: systemctl restart condor
    basis: reproduced
    tested_on: HTCondor 23.9
sources:
  - https://github.com/htcondor/htcondor/blob/main/src/condor_utils/my_hostname.cpp
  - https://github.com/htcondor/htcondor/blob/main/src/condor_utils/ipv6_hostname.cpp
examples:
  - "Failed to determine my IP address using NETWORK_INTERFACE=eth1"
