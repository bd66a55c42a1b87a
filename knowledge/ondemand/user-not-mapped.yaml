title: Open OnDemand cannot match your login to a cluster account
match:
  - "Error -- can't find user for"
  - "Error -- failed to map user"
  - "Error -- user has a disabled shell"
cause: Signing in worked, but the name that came back maps to no usable Unix account on the portal's host. The account is not provisioned yet, is disabled, or is spelt differently.
steps:
  - do: Try ssh with your cluster name. If that fails too, ask for the account to be created or re-enabled.
  - by: admin
    do: On the portal's host, look up the name exactly as the error shows it. No output means that the mapping or the directory service is at fault.
    run: getent passwd {user}
changes:
  - by: admin
    when: the name carries a domain or another spelling
    do: Correct `user_map_match` or `user_map_cmd` in `ood_portal.yml`, regenerate the portal's configuration and restart Apache.
    basis: upstream
sources:
  - https://github.com/nesi/support-docs/blob/main/docs/Interactive_Computing/OnDemand/ood_troubleshooting.md
  - https://github.com/OSC/ood-documentation/blob/latest/source/authentication/overview/map-user.rst
  - https://github.com/OSC/ondemand/blob/master/mod_ood_proxy/lib/pun_proxy.lua
examples:
  - "Error -- can't find user for alice"
  - Error -- failed to map user (alice@example.org)
