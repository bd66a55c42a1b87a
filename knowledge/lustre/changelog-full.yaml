title: Unread changelogs are filling the MDT
match:
  - phrase: there are no more free slots in catalog
    with_any: [Lustre, LNet]
symptoms:
  - Lustre MDT keeps filling although few files are created
cause: A registered changelog reader, such as Robinhood, stopped clearing its records. If the line names an `osp` device instead, deletions are queuing for an OST that is down.
steps:
  - by: admin
    do: Look for a reader far behind the current index.
    run: lctl get_param mdd.*.changelog_users
changes:
  - by: admin
    do: Restart the reader, or remove an abandoned one with `lctl changelog_deregister`.
    risk: A removed reader loses its unread records.
    undo: Register it again and rescan the file system.
    basis: suggested
sources: https://github.com/lustre/lustre-release/blob/master/lustre/obdclass/llog_cat_server.c
examples: "Lustre: 811:0:(llog_cat.c:93:llog_cat_new_log()) work-MDD0000: there are no more free slots in catalog changelog_catalog"
