title: The resource may not be requested in that way
match:
  - configured as non requestable
  - job requests non requestable resource
  - Complex attribute {resource} is not requestable
  - because queues are non requestable
  - soft requests on consumables like
  - "queues are not configured as requestable"
cause: The site marked the resource `requestable NO` (for `qname`, that forbids `-q`), or a consumable follows `-soft`, which Grid Engine does not support.
steps:
  - do: Read its `requestable` and `consumable` columns.
    run: qconf -sc
changes:
  - by: user
    do: Drop that request. For a consumable, put `-hard` before it.
    basis: upstream
  - by: admin
    do: If users should ask for it, set `requestable` to `YES`.
    apply: qconf -mc
    basis: suggested
sources:
  - https://github.com/daimh/sge/blob/master/source/libs/sgeobj/msg_sgeobjlib.h
  - https://github.com/daimh/sge/blob/master/source/common/msg_common.h
  - https://github.com/daimh/sge/blob/master/source/daemons/qmaster/msg_qmaster.h
examples: 'Unable to run job: resource "h_vmem" configured as non requestable.'
