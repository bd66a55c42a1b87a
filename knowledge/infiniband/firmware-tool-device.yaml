title: A Mellanox firmware tool cannot open the adapter
match:
  - phrase: "-E- Cannot open Device"
    with_any: [mstflint, flint, mlxconfig, mstconfig, /dev/mst, mlxlink]
  - MFE_CR_ERROR
  - phrase: "-E- Unsupported device"
    with_any: [mstconfig, mlxconfig, mstflint, flint]
cause: The tool needs root and direct PCI access, and must know the card. Current releases have dropped ConnectX-3 and older.
steps:
  - by: admin
    do: Find the card's address and model.
    run: lspci -D | grep -i mellanox
changes:
  - by: admin
    do: Run as root on the host with `-d` and that address, using a release of mstflint or MFT that supports the card.
    basis: suggested
sources:
  - https://github.com/Mellanox/mstflint/issues/4
  - https://github.com/Mellanox/mstflint/issues/20
examples: "$ mstflint -d 3b:00.0 q\n-E- Cannot open Device: 3b:00.0. Permission denied"
