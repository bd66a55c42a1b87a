title: The host's Kerberos principal or keytab is wrong
match:
  - not found in Kerberos database
  - Keytab contains no suitable keys for
  - no usable keytab entry found
  - Failed to initialize credentials using keytab
  - "no usable keytab entry found in keytab"
  - "unable to obtain root (machine) credentials"
  - phrase: "No credentials found for connection to server"
    with_any: [gssd, krb5, kerberos, keytab, nfs]
unless: [hadoop, kubelet, kubectl, kubernetes, k8s, node_modules, npm, dockerd, /var/lib/docker, nginx, gradle, android, redis, elasticsearch, kafka, terraform]
cause: The principal does not exist under that name, or the keytab is stale after a reinstall or rename. For "Client not found", check the user name.
steps:
  - by: admin
    do: Compare the principals with the full host name.
    run: klist -k; hostname -f
changes:
  - by: admin
    do: Make forward and reverse DNS agree, then issue a new keytab or join the domain again.
    basis: suggested
sources:
  - https://github.com/krb5/krb5/blob/master/src/lib/krb5/error_tables/krb5_err.et
  - https://github.com/stefanha/nfs-utils/blob/vsock/utils/gssd/krb5_util.c
examples: "rpc.gssd[811]: ERROR: gssd_refresh_krb5_machine_credential: no usable keytab entry found in keytab /etc/krb5.keytab"
