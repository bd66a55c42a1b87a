title: A message is larger than the transport allows
match:
  - bigger than supported by selected transport
  - bigger than supported by PSM2 API
  - bigger than supported by PSM API
symptoms:
  - messages over 4 GB fail on Omni-Path but work over TCP
cause: PSM2 and some libfabric providers limit a single message, commonly to 4 GB.
changes:
  - by: user
    do: Send the data in pieces under the maximum shown, or spread it over more ranks. `--mca pml ob1` avoids the limit but is slower.
    basis: suggested
sources:
  - https://github.com/open-mpi/ompi/blob/v4.1.8/ompi/mca/mtl/psm2/help-mtl-psm2.txt
  - https://github.com/open-mpi/ompi/blob/v4.1.8/ompi/mca/mtl/ofi/help-mtl-ofi.txt
examples: Message size 5368709120 bigger than supported by PSM2 API. Max = 4294967296
