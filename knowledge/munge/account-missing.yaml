title: The munge account does not exist on this host
match:
  - "chown: invalid user: 'munge"
  - "sudo: unknown user munge"
cause: Packages create the account, but installing from source does not.
changes:
  - by: admin
    do: Create a system account for munged alone, then repeat the command.
    apply: useradd -r -U -s /sbin/nologin munge
    basis: suggested
sources: https://github.com/dun/munge/blob/master/QUICKSTART
examples: "chown: invalid user: 'munge:munge'"
