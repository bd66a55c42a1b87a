title: A UCX message did not match the size of the receive buffer
match:
  - UCXMsgTruncated
  - UCS_ERR_MESSAGE_TRUNCATED
  - phrase: "length mismatch: {got} (got) != {expected} (expected)"
    with_any: ["UCX", "ucp", "Recv"]
cause: The two sides disagree about the size or order of messages, through a program bug or different versions of the application at each end.
changes:
  - by: user
    do: Use the same environment on both ends. In your own code, send the size first and give each kind of message its own tag.
    basis: suggested
sources: https://github.com/rapidsai/ucx-py/blob/branch-0.45/ucp/_libs/transfer_tag.pyx
examples: "ucp._libs.exceptions.UCXMsgTruncated: <[Recv #002] ep: 0x7f10>: length mismatch: 16 (got) != 64 (expected)"
