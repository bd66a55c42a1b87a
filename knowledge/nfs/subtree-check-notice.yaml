title: exportfs notes that an export has no subtree option
role: harmless
match: Neither 'subtree_check' or 'no_subtree_check' specified for export
cause: It assumes `no_subtree_check`, which suits nearly every export. Add that option in /etc/exports to silence the notice.
sources: https://github.com/stefanha/nfs-utils/blob/vsock/support/nfs/exports.c
examples: "exportfs: /etc/exports [2]: Neither 'subtree_check' or 'no_subtree_check' specified for export \"10.0.0.0/16:/home\"."
