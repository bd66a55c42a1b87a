title: lfs setstripe cannot set that layout
match:
  - phrase: stripe already set
    with_any: [setstripe, lfs]
  - phrase: bad stripe_size
    with_any: [setstripe, lfs]
  - phrase: must be an even multiple of
    with_any: [setstripe, lfs]
cause: A file's layout is fixed once it exists, and the stripe size must be a multiple of 64 KiB.
steps:
  - do: See the present layout.
    run: lfs getstripe {path}
changes:
  - by: user
    do: Set the layout on the directory for new files, or rewrite an existing file that is not in use.
    apply: lfs migrate -c {count} -S 4M {path}
    basis: suggested
sources: https://github.com/lustre/lustre-release/blob/v2_12_0/lustre/utils/liblustreapi.c
examples: "lfs setstripe: setstripe error for 'big.h5': stripe already set"
