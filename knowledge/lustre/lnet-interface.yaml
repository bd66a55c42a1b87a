title: LNet cannot start on its network interface
match:
  - Error {code} starting up LNI
  - Can't query IPoIB interface
  - ip2nets does not match any local IP interfaces
  - No local IP interfaces for ip2nets to match
  - LNET configure error
  - phrase: network initialisation failed
    with_any: [LNetError, LustreError]
  - phrase: couldn't query intf
    with_any: [LNetError, LustreError]
  - phrase: it's down
    with_any: [LNetError, LustreError]
  - "could not insert 'lustre': Network is down"
  - "Please specify EITHER 'networks' or 'ip2nets'"
  - "enumerating local IP interfaces for ip2nets to match"
  - "Error {code} parsing ip2nets"
gives_way_to: [lustre/symbol-mismatch]
symptoms:
  - LNet comes up on the wrong interface, tcp instead of o2ib
  - Lustre does not mount at boot because ib0 is not up yet
cause: The interface named for LNet is missing, down or has no IP address. `o2ib` needs an address on the IPoIB interface too.
steps:
  - by: admin
    do: Compare the interfaces with LNet's settings.
    run: ip -br addr; grep -r lnet /etc/modprobe.d; cat /etc/lnet.conf
changes:
  - by: admin
    do: Name the right interface, and start LNet only after it is up. Unmount any Lustre file system before reloading the modules.
    file: /etc/modprobe.d/lustre.conf
    set: options lnet networks={net}({interface})
    apply:
      - lustre_rmmod
      - modprobe lustre
    basis: suggested
sources:
  - https://github.com/lustre/lustre-release/blob/master/lnet/lnet/api-ni.c
  - https://github.com/lustre/lustre-release/blob/master/lnet/lnet/config.c
examples: "LNetError: 105-4: Error -100 starting up LNI o2ib"
