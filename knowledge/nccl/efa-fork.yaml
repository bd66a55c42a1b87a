title: Forking fails because EFA holds the huge pages
match:
  - phrase: "OSError: [Errno 12] Cannot allocate memory"
    with_all: [os.fork, NET/OFI]
symptoms: DataLoader fork cannot allocate memory on EFA
cause: The EFA provider uses huge pages, and forking data-loader workers needs more of them than the node has.
changes:
  - by: user
    do: Do without huge pages, at a small cost in speed.
    file: job script
    set: export FI_EFA_USE_HUGE_PAGE=0
    basis: upstream
sources: https://github.com/aws/aws-ofi-nccl/blob/master/doc/efa-env-var.md
examples: "NCCL INFO NET/OFI Selected Provider is efa\n    self.pid = os.fork()\nOSError: [Errno 12] Cannot allocate memory"
