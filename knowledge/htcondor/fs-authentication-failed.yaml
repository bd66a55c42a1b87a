title: FS authentication failed because client and daemon do not share /tmp
match:
  - "FS:1004:Unable to lstat"
  - "Unable to lstat(/tmp/FS_"
  - "FS_REMOTE:1004:Unable to lstat"
  - phrase: "Unable to lookup uid"
    with_any: [AUTHENTICATE, "FS:1006"]
gives_way_to: htcondor/authorization-denied
cause: With `FS` the client proves itself by making a directory in /tmp that the daemon inspects. It fails from another host, a container or a private /tmp, and for a UID that the daemon cannot look up.
steps:
  - do: Check whether you are on the daemon's host and outside any container. If not, `FS` cannot work and the other methods listed are what matters.
changes:
  - by: user
    do: Fetch a token on the access point itself, and make `~/.condor/tokens.d` visible to the client.
    apply: condor_token_fetch -token pool
    basis: suggested
  - by: user
    do: For a container on the access point, bind the host's /tmp into it.
    basis: suggested
sources:
  - https://github.com/htcondor/htcondor/blob/main/src/condor_io/condor_auth_fs.cpp
examples:
  - "AUTHENTICATE:1004:Failed to authenticate using FS|FS:1004:Unable to lstat(/tmp/FS_XXXa1b2c3)"
