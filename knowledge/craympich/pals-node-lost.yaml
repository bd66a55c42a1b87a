title: The PALS launcher lost contact with a node
match:
  - "Couldn't forward RPC {call} to child {node}:"
  - Couldn't forward RPC
  - "ping RPC timeout from {node}"
  - "ping failed on {parent}: No reply from {node}"
  - "ping failed on {node}: Application {id} not found"
cause: "{node} crashed, hung or rebooted. The job will hang or fail, and your program is rarely at fault unless it ran that node out of memory."
steps:
  - do: See whether PBS lists that node as down or offline. If not, it may only have stalled.
    run: pbsnodes -l
changes:
  - by: user
    do: Delete the job and restart from a checkpoint. Send the job id and the whole message to the administrators, so that they can take the node offline.
    basis: upstream
sources:
  - https://github.com/argonne-lcf/user-guides/blob/main/docs/aurora/known-issues.md
  - https://github.com/argonne-lcf/user-guides/blob/main/docs/polaris/known-issues.md
examples: "ping failed on x1000c0s0b0n0: No reply from x1000c0s1b0n0 after 97s"
