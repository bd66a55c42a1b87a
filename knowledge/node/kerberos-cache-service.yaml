title: The Kerberos credential cache service is not running
match:
  - Connection refused while getting default cache
cause: This host keeps tickets in `KCM:`, which `sssd-kcm` serves through a socket that is not listening.
steps:
  - do: See the socket's state.
    run: systemctl status sssd-kcm.socket
changes:
  - by: admin
    do: Start it.
    apply: systemctl enable --now sssd-kcm.socket
    basis: reported
sources:
  - https://github.com/dell/omnia/blob/main/docs/source/Troubleshooting/KnownIssues/Common/Security.rst
examples: "kinit: Connection refused while getting default cache"
