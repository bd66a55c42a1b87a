title: A Lustre message did not have the expected format
match:
  - phrase: buffer[{index}] size {size} too small (required
    with_any: [Lustre, LNet]
cause: The peer sent a shorter request or reply than this release expects, so the two most likely run incompatible versions.
steps:
  - do: Compare on client and server.
    run: lctl get_param version
changes:
  - by: admin
    do: Run the same release on both, or a pair listed as compatible.
    basis: suggested
sources: https://github.com/lustre/lustre-release/blob/master/lustre/ptlrpc/pack_generic.c
examples: "LustreError: 4410:0:(pack_generic.c:402:lustre_msg_buf_v2()) msg ffff8801 buffer[1] size 96 too small (required 184, opc=400)"
