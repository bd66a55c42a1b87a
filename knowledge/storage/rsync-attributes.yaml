title: rsync may not set owner, group or times
weight: broad
match:
  - phrase: failed to set times on
    with_any: [rsync]
  - phrase: failed to set permissions on
    with_any: [rsync]
  - phrase: "chgrp {path} failed: Operation not permitted"
    with_any: [rsync]
  - phrase: "chown {path} failed: Operation not permitted"
    with_any: [rsync]
  - "preserving permissions for {path}: Operation not"
  - "preserving times for {path}: Operation not"
  - "failed to preserve ownership for"
  - "Cannot change ownership to uid {uid}, gid"
unless: [No space left on device, Disk quota exceeded]
cause: "`-a` copies attributes that only the owner or root may set. The contents usually arrived."
steps:
  - do: See who owns the destination.
    run: ls -ld {destination}
changes:
  - by: user
    do: Leave those attributes out.
    apply: rsync -rlt --omit-dir-times {source} {destination}
    basis: upstream
sources:
  - https://github.com/RsyncProject/rsync/blob/master/rsync.c
  - https://github.com/RsyncProject/rsync/blob/master/rsync.1.md
  - https://github.com/coreutils/coreutils/blob/master/src/copy.c
examples: 'rsync: [generator] failed to set times on "/project/shared/.": Operation not permitted (1)'
counterexamples:
  - "mv: failed to preserve ownership for 'out.nc': No space left on device"
