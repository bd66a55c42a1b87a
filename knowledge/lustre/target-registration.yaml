title: A Lustre target and the MGS disagree about its registration
match:
  - phrase: index is already in use
    with_any: [Lustre, writeconf]
  - yet the server claims it never registered
  - claims to have registered, but this MGS does not know about it
  - the MGS refuses to allow this server to start
  - New target registration disabled
  - "New filesystem registration disabled"
  - "Denying initial registration attempt from nid"
  - "The target service failed to start (bad config log?)"
  - "mount.lustre: mount {device} at {path} failed: Address already in use"
  - "writeconf the MDT first to regenerate it"
  - "doesn't match actual OST index"
  - "in last rcvd is different with the index"
cause: The target was reformatted or given a used index, the MGS was reformatted, or the MGS does not accept new targets. A first mount on the failover server is refused too.
steps:
  - by: admin
    do: Read the target's name, index and flags, then the MGS's kernel log.
    run: tunefs.lustre --dryrun {device}
changes:
  - by: admin
    do: Give a new, empty target an unused `--index`, or format it with `--replace` if it takes a lost one's place. Set `allow_register=1` on the MGS if the message asks for it.
    basis: suggested
  - by: admin
    do: Regenerate the logs with `tunefs.lustre --writeconf` on every target while all are unmounted, then mount MGT, MDTs and OSTs.
    when: the MGS lost its logs
    risk: It erases pools and `conf_param` settings.
    undo: Save them first with `lctl llog_print` and set them again.
    basis: upstream
sources:
  - https://github.com/lustre/lustre-release/blob/master/lustre/mgs/mgs_llog.c
  - https://github.com/lustre/lustre-release/blob/master/lustre/mgs/mgs_handler.c
examples: "LustreError: 140-5: Server work-OST0001 requested index 1, but that index is already in use. Use --writeconf to force"
