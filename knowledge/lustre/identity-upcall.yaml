title: The Lustre metadata server does not know the user
match:
  - phrase: no such user
    with_any: [l_getidentity]
symptoms:
  - lustre permission denied although group membership is right
  - only root can read the lustre mount
  - root can use Lustre but ordinary users are denied
  - secondary groups are ignored on Lustre
cause: The MDS looks up users and groups itself. One that it cannot resolve gets "Permission denied", whatever the client knows.
steps:
  - by: admin
    do: On the MDS, compare with `id` on a client.
    run: l_getidentity -d {uid}
changes:
  - by: admin
    do: Connect the MDS to the same directory service, then flush its cache.
    apply: lctl set_param mdt.*.identity_flush=-1
    basis: suggested
sources: https://github.com/lustre/lustre-release/blob/master/lustre/utils/l_getidentity.c
examples: "mds1 l_getidentity: no such user 20411"
