title: OpenPBS cannot use the loopback interface
match: Local host does not have loopback interface configured or pingable
cause: The `lo` interface is down, or `localhost` does not resolve to it, as in some containers and minimal images.
steps:
  - do: Check both.
    run: ip addr show lo; getent hosts localhost
changes:
  - by: admin
    do: Bring `lo` up, and restore the `127.0.0.1 localhost` line in /etc/hosts.
    basis: suggested
sources: https://github.com/openpbs/openpbs/blob/master/src/lib/Liblog/pbs_messages.c
examples: "Local host does not have loopback interface configured or pingable."
