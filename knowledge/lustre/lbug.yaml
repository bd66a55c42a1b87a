title: Lustre hit an internal assertion (LBUG)
match:
  - phrase: LBUG
    with_any: [LustreError, not syncing]
  - phrase: ASSERTION( {condition...} ) failed
    with_any: [LustreError, not syncing]
cause: This is a bug in Lustre, or damaged data that it did not expect. The thread stops for good, or the node panics.
steps:
  - by: admin
    do: Save the assertion, the stack trace and the version, and search Lustre's tracker for the function.
    run: lctl get_param version; dmesg | grep -B3 -A30 LBUG
changes:
  - by: admin
    do: Reboot the node, then upgrade to a release with the fix that is compatible with the other side.
    basis: suggested
sources: https://github.com/lustre/lustre-release/blob/master/lnet/libcfs/debug.c
examples: |-
  LustreError: 812:0:(osc_cache.c:1141:osc_extent_make_ready()) ASSERTION( last_oap_count > 0 ) failed:
  LustreError: 812:0:(osc_cache.c:1141:osc_extent_make_ready()) LBUG
