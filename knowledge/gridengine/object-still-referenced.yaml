title: Grid Engine will not delete something that is still in use
match:
  - is still referenced in cluster queue
  - is still referenced in host group
  - phrase: is still referenced in
    with_any: [qconf, Complex attribute, Parallel environment, userset, Host object]
  - still referenced in share tree
  - "denied: {kind} \"{name}\" is still referenced in"
cause: A host, parallel environment, resource, user set or project can go only when no queue, host group, quota or job names it. The message gives the first such place.
changes:
  - by: admin
    do: Take it out of that place with `qconf -mq`, `-mhgrp`, `-me` or `-mrqs`, or let the job end, and delete it again. A host is usually in `@allhosts` and in a queue's `slots` list.
    basis: upstream
sources: https://github.com/daimh/sge/blob/master/source/libs/sgeobj/msg_sgeobjlib.h
examples: 'Host object "cn04" is still referenced in cluster queue "all.q".'
