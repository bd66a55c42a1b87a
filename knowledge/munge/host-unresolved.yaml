title: munged cannot resolve this host's own name
match:
  - "munged: Error: Unable to resolve host"
  - "munged: Error: Failed to resolve host"
  - phrase: Unable to resolve host
    with_any: [Starting MUNGE]
  - phrase: Failed to resolve origin
    with_any: [munge]
  - phrase: Failed to lookup origin
    with_any: [munge]
cause: munged puts the host's IPv4 address in each credential, and neither /etc/hosts nor DNS gives one for its name or for the `--origin` value.
steps:
  - do: No output confirms it.
    run: getent ahostsv4 $(hostname)
changes:
  - by: admin
    file: /etc/hosts
    add: "{address} {hostname}"
    values: {address: this host's address on the cluster network}
    apply: systemctl restart munge
    basis: suggested
sources:
  - https://github.com/dun/munge/blob/master/src/munged/conf.c
  - https://github.com/dun/munge/blob/munge-0.5.10/src/munged/conf.c
examples: "munged: Error: Unable to resolve host \"cn04\""
