title: Kerberos cannot find or reach its server
match:
  - Cannot find KDC for realm
  - Cannot contact any KDC for realm
unless: [hadoop]
cause: The realm is mistyped (it is upper case), `krb5.conf` lacks it, or port 88 is blocked. Conda's own `kinit` may read other settings.
steps:
  - do: Watch the lookup.
    run: type kinit; KRB5_TRACE=/dev/stderr kinit
changes:
  - by: user
    do: Use the site's `krb5.conf`, or set `dns_lookup_kdc = true` in it, and connect the VPN.
    basis: suggested
sources:
  - https://github.com/krb5/krb5/blob/master/src/lib/krb5/error_tables/krb5_err.et
  - https://github.com/lsst-dm/dm_dev_guide/pull/439
examples: 'kinit: Cannot find KDC for realm "example.org" while getting initial credentials'
