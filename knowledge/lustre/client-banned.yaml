title: A nodemap bans this Lustre client
match:
  - "This client was banned by administrative request"
  - "banned by nodemap"
cause: An administrator put the client's NID on a ban list, so every request gets "Operation not permitted".
changes:
  - by: user
    do: Work on another node, and send the administrators this node's name.
    basis: suggested
  - by: admin
    do: Once the reason for the ban is gone, take the NID off that nodemap's ban list on the MGS.
    basis: suggested
sources: https://github.com/lustre/lustre-release/blob/master/lustre/ptlrpc/client.c
examples: "Lustre: This client was banned by administrative request for file system work."
