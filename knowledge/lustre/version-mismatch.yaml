title: Lustre client and server versions do not work together
match:
  - refused connection from this client with an incompatible version
  - Client must be recompiled
  - Check client and MGS are on compatible version
  - Please upgrade server or downgrade client
  - Make sure this client and the MGS are running compatible versions
  - is it running a compatible version of Lustre?
  - "refused the connection from different version MDT"
  - "tried the connection to different version MDT"
unless: [is it running a compatible version of Lustre and is]
cause: The releases are too far apart to agree on the protocol or a required feature.
steps:
  - do: Compare on the client and a server.
    run: lctl get_param version
changes:
  - by: admin
    do: Install a client release that the servers support, usually the same or the neighbouring long-term one, or upgrade the servers.
    basis: suggested
sources:
  - https://github.com/lustre/lustre-release/blob/master/lustre/ptlrpc/import.c
  - https://github.com/lustre/lustre-release/blob/master/lustre/obdclass/obd_mount.c
examples: "LustreError: 16a-d: Server MGS version (2.10.5.0) refused connection from this client with an incompatible version (2.15.4). Client must be recompiled"
