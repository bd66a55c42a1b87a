title: OpenSM cannot bind to its port
match:
  - Error from osm_opensm_bind
  - Perhaps another instance of OpenSM is already running
  - SM MAD Controller bind failed
  - Unable to register class 129 version 1
  - Vendor specific bind failed
  - No local ports detected
  - Error from osm_vendor_get_all_port_attr
  - "Unable to find requested CA guid"
  - "ERR 5424: Unable to open port"
  - "ERR 542C: umad_open_port() failed"
  - "ERR 542B: umad_get_port() failed"
  - "ERR 5415: Error opening UMAD"
  - "Cannot resolve issm path for port"
  - "setting IS_SM capmask: cannot open file"
  - "SA MAD Controller bind failed"
cause: Another OpenSM holds the port, ib_umad is not loaded, or the port offers no subnet management because it is Ethernet, a virtual function, or not supported by this kernel and firmware.
steps:
  - by: admin
    do: Look for a running copy, the module, and an InfiniBand port.
    run: pgrep -a opensm; lsmod | grep ib_umad; ibstat
changes:
  - by: admin
    do: Keep one instance for each port, load ib_umad, and name an InfiniBand port.
    file: opensm.conf
    set: guid {guid}
    values: {guid: the Port GUID from ibstat}
    basis: suggested
  - by: admin
    when: it began with a kernel update
    do: Update the adapter's firmware, or boot the earlier kernel.
    basis: suggested
sources:
  - https://github.com/linux-rdma/opensm/blob/master/opensm/main.c
  - https://github.com/linux-rdma/opensm/issues/37
  - https://github.com/linux-rdma/opensm/blob/master/libvendor/osm_vendor_ibumad.c
examples: "Error from osm_opensm_bind (0x2A)\nPerhaps another instance of OpenSM is already running"
