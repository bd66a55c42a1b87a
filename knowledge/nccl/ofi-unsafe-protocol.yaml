title: NCCL_PROTO allows a protocol that can corrupt data on this network
weight: warning
match: does not support 128 byte in-order aligned stores
cause: LL128 relies on 128-byte writes arriving in order, which this libfabric endpoint does not promise. The plugin would have chosen `simple`, but your setting overrides it.
steps:
  - do: Find the setting.
    run: echo $NCCL_PROTO; cat ~/.nccl.conf /etc/nccl.conf
changes:
  - by: user
    do: Use the safe protocol, spelt in lower case, or unset the variable.
    file: job script
    set: export NCCL_PROTO=simple
    basis: upstream
sources: https://github.com/aws/aws-ofi-nccl/blob/v1.7.4-aws/src/platform-aws.c
examples: 'NCCL WARN NET/OFI NCCL_PROTO was set to "LL/LL128", but the Libfabric endpoint does not support 128 byte in-order aligned stores.'
