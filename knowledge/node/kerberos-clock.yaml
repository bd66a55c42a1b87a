title: The clock is too far from the Kerberos server's
match:
  - Clock skew too great
unless: [hadoop]
cause: Kerberos allows five minutes' difference by default.
steps:
  - do: See the offset.
    run: chronyc tracking
changes:
  - by: admin
    do: Give the node a working time source, then step its clock with `chronyc makestep` while it runs no jobs.
    basis: suggested
sources: https://github.com/krb5/krb5/blob/master/src/lib/krb5/error_tables/krb5_err.et
examples: "kinit: Clock skew too great while getting initial credentials"
