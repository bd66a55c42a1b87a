title: An Omni-Path link lost lanes or would not train
match:
  - "8051: Link width downgrade"
  - Link downgrade is disabled and link has downgraded
  - Link is outside of downgrade allowed
  - phrase: timeout waiting for phy link state
    with_any: [hfi1]
gives_way_to: [psm/hfi1-hung, psm/hfi1-overheated]
cause: A lane failed, usually through a loose or damaged cable. The link goes on more slowly, or is taken down if the fabric's policy forbids a narrower one.
steps:
  - do: A healthy port is Active, four lanes wide and has link quality 5.
    run: opainfo
changes:
  - by: admin
    do: Drain the node, then reseat or replace the cable. If the fault stays, try another switch port.
    basis: suggested
sources: https://github.com/cornelisnetworks/opa-hfi1/blob/opa-10_11_0_1/drivers/infiniband/hw/hfi1/chip.c
examples: "hfi1 0000:18:00.0: hfi1_0: Link is outside of downgrade allowed, downing link"
