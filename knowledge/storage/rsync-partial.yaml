title: rsync skipped some files
role: fallback
match:
  - some files/attrs were not transferred
  - some files vanished before they could be transferred
cause: Code 23 means that some files failed, each with its own line above. Code 24 means that they were deleted during the copy.
steps:
  - do: Run it again without `-v`, so that only the errors show. Keep the source until it ends cleanly.
sources: https://github.com/RsyncProject/rsync/blob/master/log.c
examples: "rsync error: some files/attrs were not transferred (see previous errors) (code 23) at main.c(1338)"
