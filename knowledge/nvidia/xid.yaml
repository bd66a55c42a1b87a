title: The NVIDIA driver logged an Xid error
role: fallback
match:
  - "NVRM: Xid (PCI:{bus}): {code},"
  - phrase: "Xid ({bus}): {code},"
    with_any: [NVRM, pid]
  - phrase: "Xid {code}"
    with_any: [GPU, NVRM, nvidia, dmesg]
cause: The driver reported GPU error {code}.
steps:
  - by: admin
    do: Look for earlier Xids on this GPU; the first one matters most.
    run: dmesg -T | grep Xid
sources: https://github.com/leptonai/gpud/blob/main/components/accelerator/nvidia/xid/catalog_generated.go
examples: "NVRM: Xid (PCI:0000:3b:00): 999, pid=1"
codes:
  8:
    title: The GPU stopped processing a program's work (Xid 8)
    role: cause
    cause: Work on the GPU ran into a timeout, from a stuck kernel or a driver fault.
    changes:
      - {by: user, do: Run the program again. Report the node if other programs fail there too., basis: upstream}
    examples: "NVRM: Xid (PCI:0000:3b:00): 8, pid=4410, Channel 00000010"
  13:
    title: A GPU kernel raised an exception (Xid 13)
    role: cause
    gives_way_to: ["nvidia/xid#48", "nvidia/xid#74", "nvidia/xid#79", "nvidia/xid#94", "nvidia/xid#95"]
    cause: Usually the program went out of bounds or ran an illegal instruction. Suspect the card only if many programs fail on it.
    changes:
      - {by: user, do: Find the faulty kernel with `compute-sanitizer`., basis: suggested}
    examples: "NVRM: Xid (PCI:0000:3b:00): 13, pid=4410, Graphics SM Warp Exception on (GPC 0, TPC 1, SM 0): Out Of Range Address"
  31:
    title: A program touched unmapped GPU memory (Xid 31)
    role: cause
    gives_way_to: ["nvidia/xid#48", "nvidia/xid#74", "nvidia/xid#79", "nvidia/xid#94", "nvidia/xid#95"]
    cause: A GPU page fault, usually from a bad pointer or index in the program named on the line.
    changes:
      - {by: user, do: Find the bad access with `compute-sanitizer`., basis: suggested}
      - {by: admin, when: different programs fail on one GPU, do: Drain the node and run `dcgmi diag -r 3`., basis: suggested}
    examples: "NVRM: Xid (PCI:0000:3b:00): 31, pid=4410, name=python, Ch 00000008, intr 00000000. MMU Fault: ENGINE GRAPHICS"
  32:
    also: [11, 25, 69, 80]
    title: The GPU received a corrupt or illegal command stream
    role: cause
    cause: The program or driver sent bad commands, or PCIe damaged them on the way.
    changes:
      - {by: admin, do: "Rerun the program. If it repeats on one card only, look for PCIe errors and reseat it.", basis: suggested}
    examples: "NVRM: Xid (PCI:0000:3b:00): 32, pid=4410, Channel ID 00000010 intr 00008000"
  43:
    title: The driver stopped a program after its own fault (Xid 43)
    role: cause
    weight: broad
    cause: A program hit a software fault, such as a device-side assert. The GPU stays healthy.
    changes:
      - {by: user, do: Read the CUDA error in that job's output. The node needs no action., basis: upstream}
    examples: "NVRM: Xid (PCI:0000:3b:00): 43, pid=4410, name=python, Ch 00000008"
  45:
    title: The driver cleaned up after an aborted program (Xid 45)
    role: consequence
    cause: It follows a killed job or another Xid, and alone shows no fault in the GPU.
    examples: "NVRM: Xid (PCI:0000:3b:00): 45, pid=4410, Ch 00000010"
  48:
    also: [140, 171, 172]
    title: GPU memory had an uncorrectable error (Xid 48, 140)
    role: cause
    cause: ECC found an error that it could not correct. This is a hardware fault.
    changes:
      - {by: admin, do: "Drain the node and reset the GPU or reboot. Check `nvidia-smi -q -d ECC,ROW_REMAPPER`, and replace the card if errors return.", basis: upstream}
    examples: "NVRM: Xid (PCI:0000:3b:00): 48, pid=4410, An uncorrectable double bit error (DBE) has been detected on GPU"
  54:
    title: The GPU's auxiliary power is not connected (Xid 54)
    role: cause
    cause: The card does not sense its power cables.
    changes:
      - {by: admin, do: Power the node off and reseat the cables., basis: upstream}
    examples: "NVRM: Xid (PCI:0000:3b:00): 54, pid=0"
  62:
    also: [46, 110, 143, 158]
    title: The GPU halted or failed to initialise
    role: cause
    cause: A controller inside the GPU stopped or timed out, and the card needs a reset.
    changes:
      - {by: admin, do: Drain the node and reset the GPU or reboot. Send `nvidia-bug-report.sh` output to the vendor if it returns., basis: upstream}
    examples: "NVRM: Xid (PCI:0000:3b:00): 62, pid=4410, 0000(0000) 00000000 00000000"
  63:
    title: The GPU marked faulty memory for remapping (Xid 63)
    role: cause
    weight: warning
    cause: A bad row or page was recorded, and will be taken out of use at the next reset.
    changes:
      - {by: admin, do: Reset the GPU or reboot when the node is next idle., basis: suggested}
    examples: "NVRM: Xid (PCI:0000:3b:00): 63, pid=4410, Row Remapper: New row marked for remapping, reset gpu to activate."
  64:
    title: The GPU could not remap faulty memory (Xid 64)
    role: cause
    match: "Remapping Failure Occurred : Yes"
    cause: A bad row or page could not be replaced, so it stays in use.
    changes:
      - {by: admin, do: "Drain the node, reset the GPU and ask the vendor about replacement.", basis: upstream}
    examples: "NVRM: Xid (PCI:0000:3b:00): 64, pid=4410, Row Remapper Error"
  74:
    also: [136, 144, 145, 146, 147, 148, 149, 150]
    title: An NVLink reported an error (Xid 74, 144 to 150)
    role: cause
    cause: The link failed, or the GPU or switch at its other end did.
    changes:
      - {by: admin, do: "Check `nvidia-smi nvlink -e` and reboot the drained node. If one link fails again, call the vendor.", basis: suggested}
    examples: "NVRM: Xid (PCI:0000:3b:00): 74, pid=4410, NVLink: fatal error detected on link 2"
  79:
    title: The GPU has fallen off the bus (Xid 79)
    role: cause
    match: [GPU has fallen off the bus, fallen off the bus and is not responding to commands]
    cause: The driver can no longer reach the GPU over PCIe. Power, heat, seating or the card itself is at fault, not the job.
    changes:
      - {by: admin, do: "Drain the node, save `nvidia-bug-report.sh` output and the BMC log, and power-cycle. If it returns, reseat the card and its power cables, then replace it.", basis: suggested}
      - {by: user, do: Report the node and resubmit with `--exclude` naming it., basis: suggested}
    examples: "NVRM: Xid (PCI:0000:3b:00): 79, pid=0, GPU has fallen off the bus."
  92:
    title: The GPU is correcting many single-bit errors (Xid 92)
    role: cause
    weight: warning
    cause: Results are still right, but the memory may be wearing out.
    changes:
      - {by: admin, do: Watch `nvidia-smi -q -d ECC` and tell the vendor if the counts keep rising., basis: suggested}
    examples: "NVRM: Xid (PCI:0000:3b:00): 92, pid=0, High single-bit ECC error rate"
  94:
    title: A GPU memory error was contained to one program (Xid 94)
    role: cause
    cause: An uncorrectable error ended the program that used that memory. Others carry on.
    changes:
      - {by: user, do: Restart the job., basis: upstream}
      - {by: admin, do: Reset the GPU when it is idle if remapping is pending., basis: suggested}
    examples: "NVRM: Xid (PCI:0000:3b:00): 94, pid=4410, Contained: SM (0x1). RST: No, D-RST: No"
  95:
    title: A GPU memory error could not be contained (Xid 95)
    role: cause
    cause: An uncorrectable error affects every program on the GPU.
    changes:
      - {by: admin, do: Drain the node and reset the GPU or reboot before more jobs run., basis: upstream}
    examples: "NVRM: Xid (PCI:0000:3b:00): 95, pid=4410, Uncontained: FBHUB. RST: Yes, D-RST: No"
  109:
    title: A GPU context switch timed out (Xid 109)
    role: cause
    cause: The GPU could not switch away from a program in time.
    changes:
      - {by: admin, do: Reset the GPU on the drained node. Update the driver or call the vendor if it returns., basis: upstream}
    examples: "NVRM: Xid (PCI:0000:3b:00): 109, pid=4410, Ch 00000010, errorString CTX SWITCH TIMEOUT"
  119:
    also: [120]
    title: The GPU's GSP firmware stopped answering (Xid 119, 120)
    role: cause
    cause: The processor that runs part of the driver on the card hung or crashed. nvidia-smi often hangs too.
    symptoms: nvidia-smi hangs and cannot be killed
    changes:
      - {by: admin, do: Reset the GPU or power-cycle the drained node. Then move to the newest release of the driver branch., basis: suggested}
    examples: "NVRM: Xid (PCI:0000:3b:00): 119, pid=4410, Timeout waiting for RPC from GSP0! Expected function 76"
  154:
    title: The driver names a recovery action for the GPU (Xid 154)
    role: cause
    weight: broad
    cause: Another Xid left the GPU needing the action on this line, such as a reset or a reboot.
    changes:
      - {by: admin, do: Drain the node and take that action., basis: upstream}
    examples: "NVRM: Xid (PCI:0000:3b:00): 154, GPU recovery action changed from 0x0 (None) to 0x1 (GPU Reset Required)"
