title: The Lustre server does not own the NID that was called
match:
  - "Refusing connection from {address} for {nid}: No matching NI"
  - is it running a compatible version of Lustre and is {nid} one of its NIDs
  - "but they claimed they were {nid}; please check your Lustre configuration"
cause: The host answered, but LNet there is on another address or network number. NAT and changed addresses do this too.
steps:
  - by: admin
    do: On the server, list its NIDs.
    run: lctl list_nids
changes:
  - by: admin
    do: Use a listed NID in the mount, or put the server's LNet on the intended interface. After readdressing servers, update the MGS with `lctl replace_nids`.
    basis: suggested
sources: https://github.com/lustre/lustre-release/blob/master/lnet/lnet/acceptor.c
examples: "LNetError: 120-3: Refusing connection from 10.0.0.44 for 10.0.0.5@tcp: No matching NI"
