title: The node cannot reach the LDAP or AD server
match:
  - Authentication service cannot retrieve authentication info
  - SSSD is offline
  - no available LDAP server found
  - phrase: Backend is offline
    with_any: [sssd, sss_, nslcd, ldap_]
  - phrase: Could not start TLS encryption
    with_any: [sssd, sss_, nslcd, ldap_]
  - phrase: Can't contact LDAP server
    with_any: [sssd, sss_, nslcd, ldap_]
unless: [kubelet, kubectl, kubernetes, k8s, node_modules, npm, dockerd, /var/lib/docker, nginx, gradle, android, redis, elasticsearch, kafka, terraform]
symptoms:
  - LDAP users cannot log in to any node but root can
cause: The server is down or unreachable, or its certificate has expired or is not trusted. Cached users may still work.
steps:
  - by: admin
    do: See the state, then the reason in `/var/log/sssd`.
    run: sssctl domain-status {domain}
changes:
  - by: admin
    do: Mend `ldap_uri`, DNS or the firewall. For TLS errors renew the certificate or name its CA in `ldap_tls_cacert`, then restart sssd.
    basis: suggested
sources: https://github.com/SSSD/sssd/blob/master/src/man/sssd-ldap.5.xml
examples: "sssd[be[example.org]][811]: Backend is offline"
