title: The node has lost its NIS server
match:
  - "YPBINDPROC_DOMAIN: Domain not bound"
cause: "`ypbind` is stopped or cannot reach `ypserv`, so users are unknown and logins fail."
steps:
  - do: This should name a server.
    run: ypwhich; domainname
changes:
  - by: admin
    do: Check the NIS server and `/etc/yp.conf`, then restart the client.
    apply: systemctl restart rpcbind ypbind
    basis: suggested
sources: https://github.com/szcf-weiya/techNotes/issues/48
examples: "YPBINDPROC_DOMAIN: Domain not bound"
